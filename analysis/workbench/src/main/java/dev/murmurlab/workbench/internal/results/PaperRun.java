package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Outcome;

/** The results of {@code paper}, the robustBF experiment. */
public record PaperRun(@JsonUnwrapped Provenance provenance, String conclusion, PaperResults paper)
    implements RunResults {
  @Override
  public Outcome outcome() {
    return Outcome.PASS;
  }
}
