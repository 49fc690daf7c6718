package dev.murmurlab.battery;

import java.util.Locale;

/**
 * How long a hash holds out: log₂ of the samples at which the battery first tells it from an ideal
 * one. Each step of 1 is twice the samples, so halving a bias adds 2. Compare strengths that come
 * from one profile and the same key sets.
 *
 * @param log2 the logarithm, which is finite and not negative
 * @param atLeast whether nothing failed, so that {@code log2} is only how far the battery looked
 */
public record Strength(double log2, boolean atLeast) {
  /** Checks the logarithm. */
  public Strength {
    if (!Double.isFinite(log2) || log2 < 0) {
      throw new IllegalArgumentException("a strength must be finite and not negative, not " + log2);
    }
  }

  /** The strength as {@code 12.3}, or as {@code at least 20.0}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s%.1f", atLeast ? "at least " : "", log2);
  }
}
