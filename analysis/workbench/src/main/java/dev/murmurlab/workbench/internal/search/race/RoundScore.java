package dev.murmurlab.workbench.internal.search.race;

import org.jspecify.annotations.Nullable;

/**
 * How a candidate did in one round of a race.
 *
 * @param survived whether it goes on
 * @param value its score, if it does or has a strength; lower is better
 * @param strength how strong it looked, if it failed and may still have a place on the frontier
 */
public record RoundScore(boolean survived, double value, @Nullable Double strength) {
  static final RoundScore OUT = new RoundScore(false, 0);

  public RoundScore(boolean survived, double value) {
    this(survived, value, null);
  }
}
