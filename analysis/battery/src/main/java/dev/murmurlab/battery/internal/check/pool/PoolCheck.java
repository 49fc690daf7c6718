package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Measurement;

/** A check that is shown a key set's samples one after another, and reports the worst. */
interface PoolCheck {
  /** Measures the first {@code count} values, and leaves them as they were. */
  void measure(PoolSample sample, long[] values, int count);

  /** Measures one part of a pool that is too large to hold. Unless it adds up, it stands alone. */
  default void measurePart(PoolSample part, long[] values, int count) {
    measure(part, values, count);
  }

  /** Measures what the parts of a pool add up to, after the last of them. */
  default void measureParts(PoolSample whole) {}

  /** The least likely measurement so far, corrected for how many were made. */
  Measurement worst();
}
