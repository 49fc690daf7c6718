package dev.murmurlab.workbench.internal.bias.spectrum;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One term in the Fourier series of a word's bit. Read as ±1, the bit is a square wave in the
 * word's value, with odd harmonics only.
 *
 * @param k which harmonic; negative ones are the mirror images of the positive
 */
record Harmonic(int bit, int k) {
  /** The harmonics of a bit up to the {@code highest}. A low bit has only a few. */
  static List<Harmonic> of(int bit, int highest) {
    return IntStream.rangeClosed(-highest, highest)
        .mapToObj(k -> new Harmonic(bit, k))
        .filter(Harmonic::exists)
        .toList();
  }

  boolean exists() {
    return k % 2 != 0 && k > -halfPeriod() && k <= halfPeriod();
  }

  /** Its size, with a sign. */
  double amplitude() {
    return 1 / (halfPeriod() * StrictMath.sin(Math.PI * k / (2 * halfPeriod())));
  }

  /** Its phase in {@link Turns}, unless the bit is the 64th. */
  long phase() {
    return Turns.of(k, bit + 1) - Turns.QUARTER;
  }

  private double halfPeriod() {
    return Math.scalb(1.0, bit);
  }
}
