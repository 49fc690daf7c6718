package dev.murmurlab.workbench.internal.results;

/** The results of {@code search}: how it went, and how its finalists came out. */
public record SearchRun(Provenance provenance, Standings standings, SearchResults search)
    implements Contest {
  @Override
  public Contest with(Standings newer) {
    return new SearchRun(provenance, newer, search);
  }
}
