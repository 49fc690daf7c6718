package dev.murmurlab.workbench.internal.results;

/** The results of {@code select}. */
public record SelectRun(Provenance provenance, Standings standings) implements Contest {
  @Override
  public Contest with(Standings newer) {
    return new SelectRun(provenance, newer);
  }
}
