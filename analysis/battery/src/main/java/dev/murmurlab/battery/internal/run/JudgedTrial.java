package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import java.util.List;

/** One trial's measurements, and the finding for each. */
public record JudgedTrial(
    KeySetTrial trial, List<Measurement> measurements, List<Finding> findings) {
  boolean failed() {
    return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.FAIL);
  }

  /** How many keys or flips it drew. */
  long samples() {
    return measurements.stream().mapToLong(Measurement::samples).reduce(trial.samples(), Math::max);
  }
}
