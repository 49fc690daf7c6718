package dev.murmurlab.battery.internal.check;

import java.util.Locale;

/** The kinds of measurement. */
public enum Check {
  SANITY,
  DISTRIBUTION,
  AVALANCHE,
  INDEPENDENCE,
  COLLISIONS,
  FILTER;

  /** The name in findings and in {@code Battery.only}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
