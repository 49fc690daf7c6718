package dev.murmurlab.workbench.internal.bias.spectrum;

/**
 * Sines and cosines of angles that are held as a long, with 2⁶⁴ to the full turn. Doubling such an
 * angle is a shift, and whole turns fall off the top.
 */
final class Turns {
  static final long QUARTER = 1L << 62;
  static final long HALF = 1L << 63;

  /** An angle is off by at most 0.0004, which is far less than what the series leaves out. */
  private static final int BITS = 13;

  private static final float[] COSINES = new float[1 << BITS];

  static {
    for (int i = 0; i < COSINES.length; i++) {
      // StrictMath gives the same table on every machine. Rounding makes the zeros exact.
      double cosine = StrictMath.cos(2 * Math.PI * i / COSINES.length);
      COSINES[i] = (float) (Math.rint(cosine * 0x1p24) * 0x1p-24);
    }
  }

  private Turns() {}

  /** The angle of {@code multiple} / 2^({@code bit} + 1) turns: a harmonic of that bit's wave. */
  static long of(long multiple, int bit) {
    return multiple << (Long.SIZE - 1 - bit);
  }

  static float cos(long angle) {
    return COSINES[(int) ((angle + (1L << (Long.SIZE - 1 - BITS))) >>> (Long.SIZE - BITS))];
  }

  static float sin(long angle) {
    return cos(angle - QUARTER);
  }
}
