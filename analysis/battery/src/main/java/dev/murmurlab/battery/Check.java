package dev.murmurlab.battery;

import java.util.Locale;

/** The kinds of measurement. */
enum Check {
  SANITY,
  DISTRIBUTION,
  AVALANCHE,
  INDEPENDENCE,
  COLLISIONS,
  FILTER;

  /** The name in findings and in {@link Battery#only}. */
  String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
