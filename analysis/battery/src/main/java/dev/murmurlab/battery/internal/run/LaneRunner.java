package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Runs a trial on a hash of any width. Each finding of a 128-bit hash is its worst lane's. */
final class LaneRunner {
  private LaneRunner() {}

  static List<Measurement> run(KeySetTrial trial, TestedHash hash, Set<Check> wanted) {
    if (hash.width() <= Long.SIZE || trial.lanes().equals(List.of(HashLane.WHOLE))) {
      return trial.run(new GuardedHash(hash), wanted);
    }
    List<List<Measurement>> runs = new ArrayList<>();
    for (HashLane lane : trial.lanes()) {
      runs.add(
          trial.run(new GuardedHash(hash, lane), wanted).stream()
              .map(each -> inLane(lane, each))
              .toList());
    }
    return WorstMeasurement.ofEach(runs);
  }

  /** A check that looked beyond its lane has said so itself. */
  private static Measurement inLane(HashLane lane, Measurement measured) {
    Observation seen = measured.observation();
    return measured.samples() == 0 || seen instanceof Observation.InLane
        ? measured
        : measured.of(new Observation.InLane(lane, seen));
  }
}
