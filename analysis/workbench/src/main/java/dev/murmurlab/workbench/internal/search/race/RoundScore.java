package dev.murmurlab.workbench.internal.search.race;

/**
 * How a candidate did in one round of a race.
 *
 * @param survived whether it goes on
 * @param value its score, if it does; lower is better
 */
public record RoundScore(boolean survived, double value) {
  static final RoundScore OUT = new RoundScore(false, 0);
}
