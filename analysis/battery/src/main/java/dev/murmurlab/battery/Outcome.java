package dev.murmurlab.battery;

import java.util.List;
import java.util.Map;

/** One trial's judged findings, and its pictures by check. */
record Outcome(List<Finding> findings, Map<Check, Figures.HeatMap> pictures) {
  boolean failed() {
    return findings.stream().anyMatch(finding -> finding.verdict() == Verdict.FAIL);
  }
}
