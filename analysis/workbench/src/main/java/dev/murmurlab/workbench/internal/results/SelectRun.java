package dev.murmurlab.workbench.internal.results;

import dev.murmurlab.workbench.internal.results.subject.Standings;

/** The results of {@code select}. */
public record SelectRun(Provenance provenance, Standings standings) implements Contest {
  @Override
  public Contest with(Standings newer) {
    return new SelectRun(provenance, newer);
  }
}
