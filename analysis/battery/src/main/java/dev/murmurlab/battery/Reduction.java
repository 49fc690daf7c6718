package dev.murmurlab.battery;

/**
 * How a table turns a hash {@code h} into one of {@code n} buckets.
 *
 * <p>A 32-bit hash is taken as an {@code int} and a 64-bit one as a {@code long}. A 128-bit hash is
 * taken as its first 64-bit word, as Guava's {@code asLong} does. At any other width the hash is a
 * number of that many bits, and the top one is its sign.
 */
public enum Reduction {
  /** The unsigned remainder: {@code h % n} in C, and {@code remainderUnsigned(h, n)} in Java. */
  MOD,
  /** {@code h & (n - 1)}. It reaches every bucket only if n is a power of two. */
  MASK,
  /**
   * Multiply and shift: the unsigned product {@code h × n}, without the hash's width of low bits.
   */
  RANGE,
  /** {@code Math.floorMod(h, n)}, of the signed hash. */
  FLOOR_MOD,
  /** {@code (h & MAX_VALUE) % n}, which clears the sign bit, as Kafka and Hadoop do. */
  POSITIVE_MOD
}
