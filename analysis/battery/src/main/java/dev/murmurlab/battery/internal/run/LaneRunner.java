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
    List<WorstMeasurement> worst = new ArrayList<>();
    for (HashLane lane : trial.lanes()) {
      List<Measurement> measurements = trial.run(new GuardedHash(hash, lane), wanted);
      for (int i = 0; i < measurements.size(); i++) {
        Measurement measured = measurements.get(i);
        if (i == worst.size()) {
          worst.add(new WorstMeasurement(measured.check(), measured.observation()));
        }
        if (measured.samples() > 0) {
          worst.get(i).offer(measured.of(new Observation.InLane(lane, measured.observation())));
        }
      }
    }
    return worst.stream().map(WorstMeasurement::measurement).toList();
  }
}
