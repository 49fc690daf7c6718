package dev.murmurlab.workbench.internal.results.subject;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.battery.Strength;
import java.util.Locale;

/**
 * A strength as results.json holds it. Of equal figures, a lower bound is the stronger.
 *
 * @param log2 log₂ of the samples that tell the hash from an ideal one
 * @param atLeast whether nothing failed, so that the figure is only how far the battery looked
 */
public record StoredStrength(double log2, boolean atLeast) implements Comparable<StoredStrength> {
  /** Two battery seeds give one hash strengths that differ by up to this much. */
  public static final double NOISE = 1;

  /** The stored form of what the battery measured. */
  public static StoredStrength of(Strength strength) {
    return new StoredStrength(strength.log2(), strength.atLeast());
  }

  /** Such as "12.3", or "≥ 20.0" for a lower bound. */
  public String text() {
    return String.format(Locale.ROOT, "%s%.1f", atLeast ? "≥ " : "", log2);
  }

  @Override
  public int compareTo(StoredStrength other) {
    return comparingDouble(StoredStrength::log2)
        .thenComparing(StoredStrength::atLeast)
        .compare(this, other);
  }
}
