package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.util.HashMap;
import java.util.Map;

/**
 * The results of {@code sweep}. Points that fail are what it looks for, and are no failure of its
 * own.
 */
public record SweepRun(@JsonUnwrapped Provenance provenance, String conclusion, SweepResults sweep)
    implements RunResults {
  @Override
  public Map<String, String> variantFiles() {
    Map<String, String> files = new HashMap<>();
    for (SweepResults.Point point : sweep.points()) {
      if (point.definition() != null) {
        files.put(point.name(), point.definition());
      }
    }
    return files;
  }

  @Override
  public Outcome outcome() {
    boolean complete = sweep.points().stream().allMatch(point -> point.trial().strength() != null);
    return complete ? Outcome.PASS : Outcome.ERROR;
  }
}
