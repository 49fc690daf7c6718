package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.Check;
import java.util.List;
import java.util.Map;

/** One trial's judged findings, and its pictures by check. */
public record JudgedTrial(List<Finding> findings, Map<Check, Figures.HeatMap> pictures) {
  boolean failed() {
    return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.FAIL);
  }
}
