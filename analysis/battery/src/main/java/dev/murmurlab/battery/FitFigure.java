package dev.murmurlab.battery;

import java.util.Locale;

/**
 * A figure that the users of a table feel.
 *
 * @param name what it measures
 * @param value the hash's
 * @param ideal the mean for a random function of the same width, with the same keys
 */
public record FitFigure(Name name, double value, double ideal) {
  /** What a figure measures. */
  public enum Name {
    /** The keys in the fullest bucket; among partitions, the rows. */
    MAX_LOAD("fullest bucket"),
    /** The keys in the emptiest bucket. */
    MIN_LOAD("emptiest bucket"),
    /** The fullest bucket's load over a fair share. */
    SKEW("fullest over fair"),
    /** The buckets with no key. */
    EMPTY_BUCKETS("empty buckets"),
    /** The mean number of keys that a lookup compares, in a chain, to find a key. */
    MEAN_PROBE_LENGTH("mean probe length"),
    /** The mean number of slots that linear probing reads to find a key. */
    HIT_PROBES("probes for a hit"),
    /** The same to find that a key is absent, from a random slot. */
    MISS_PROBES("probes for a miss"),
    /** The most full slots in a row. */
    LONGEST_RUN("longest run"),
    /** A sketch's count of the keys. Its ideal is the true count. */
    ESTIMATE("estimate"),
    /** How far off that is, as a part of the true count. Its ideal is the standard error. */
    ERROR("error");

    private final String label;

    Name(String label) {
      this.label = label;
    }

    /** The name in plain words. */
    public String label() {
      return label;
    }
  }

  /** The value, with the digits that matter. */
  public String valueText() {
    return text(value, 0);
  }

  /** The same for the ideal. */
  public String idealText() {
    return text(ideal, ideal < 100 && name != Name.ESTIMATE ? 1 : 0);
  }

  private String text(double number, int decimalsOfACount) {
    String pattern =
        switch (name) {
          case ERROR -> "%.1f%%";
          case SKEW -> "%,.2f";
          // In a large table these differ from 1 only in the decimals.
          case MEAN_PROBE_LENGTH, HIT_PROBES, MISS_PROBES -> number < 100 ? "%.3f" : "%,.1f";
          default -> "%,." + decimalsOfACount + "f";
        };
    return String.format(Locale.ROOT, pattern, name == Name.ERROR ? 100 * number : number);
  }
}
