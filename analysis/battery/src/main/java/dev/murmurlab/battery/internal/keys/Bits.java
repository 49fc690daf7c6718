package dev.murmurlab.battery.internal.keys;

/** Arithmetic that the generators share. */
public final class Bits {
  /** An odd constant with no pattern: multiplying by it spreads small numbers apart. */
  public static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private Bits() {}

  /** A word with its low {@code count} bits set, from none to all 64. */
  public static long mask(int count) {
    return count == 0 ? 0 : -1L >>> -count;
  }

  /** The logarithm to base 2, rounded down. */
  public static int log2(long value) {
    return 63 - Long.numberOfLeadingZeros(value);
  }

  /** A random-looking word. Distinct arguments give distinct words. */
  public static long scramble(long value) {
    return shuffle(value, Long.SIZE, GOLDEN);
  }

  /** A random-looking permutation of the numbers of {@code bits} bits, chosen by {@code salt}. */
  public static long shuffle(long index, int bits, long salt) {
    long mask = mask(bits);
    int half = bits / 2 + 1;
    long x = ((index + salt) * GOLDEN) & mask;
    x = ((x ^ (x >>> half) ^ (salt >>> 32)) * 0xd1342543de82ef95L) & mask;
    x = ((x ^ (x >>> half)) * 0xaf251af3b0f025b5L) & mask;
    return x ^ (x >>> half);
  }

  /** Appends a low bit that makes the count of ones even, so no two results are one flip apart. */
  public static long withEvenParity(long value) {
    return (value << 1) | (Long.bitCount(value) & 1);
  }
}
