package dev.murmurlab.battery;

import java.util.Optional;

/** A check that is shown a key set's samples one after another, and reports the worst. */
interface PoolCheck {
  /** Measures the first {@code count} values, and leaves them as they were. */
  void measure(Sample sample, long[] values, int count);

  /** The least likely measurement so far, corrected for how many were made. */
  Measurement worst();

  /** The picture that goes with it. */
  default Optional<Figures.HeatMap> picture() {
    return Optional.empty();
  }
}
