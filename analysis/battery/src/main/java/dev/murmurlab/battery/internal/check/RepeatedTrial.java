package dev.murmurlab.battery.internal.check;

import java.util.List;
import java.util.Set;

/** One trial under several seeds. Each of its measurements is the worst of theirs. */
public record RepeatedTrial(List<KeySetTrial> trials) implements KeySetTrial {
  @Override
  public String keys() {
    return trials.get(0).keys();
  }

  @Override
  public Set<Check> checks() {
    return trials.get(0).checks();
  }

  @Override
  public List<HashLane> lanes() {
    return trials.get(0).lanes();
  }

  @Override
  public double cost() {
    return trials.stream().mapToDouble(KeySetTrial::cost).sum();
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    return WorstMeasurement.ofEach(trials.stream().map(trial -> trial.run(hash, wanted)).toList());
  }
}
