package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Measurement;

/** A check that is shown a key set's samples one after another, and reports the worst. */
interface PoolCheck {
  /** Measures the first {@code count} values, and leaves them as they were. */
  void measure(PoolSample sample, long[] values, int count);

  /** The least likely measurement so far, corrected for how many were made. */
  Measurement worst();
}
