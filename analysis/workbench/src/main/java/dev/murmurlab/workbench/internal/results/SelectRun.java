package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Standings;

/** The results of {@code select}. */
public record SelectRun(@JsonUnwrapped Provenance provenance, @JsonUnwrapped Standings standings)
    implements Contest {
  @Override
  public Contest with(Standings newer) {
    return new SelectRun(provenance, newer);
  }
}
