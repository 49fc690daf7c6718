package dev.murmurlab.filter;

/**
 * A seeded hash function with 128 bits of output. It must be pure and thread-safe. Used as a {@link
 * Hash64}, it gives its first word.
 */
@FunctionalInterface
@SuppressWarnings("FunctionalInterfaceMethodChanged") // The narrower method stays consistent.
public interface Hash128 extends Hash64 {
  /**
   * Hashes {@code length} bytes of {@code key}, starting at {@code offset}. The first word of the
   * result goes to {@code out[0]}, and the second to {@code out[1]}.
   */
  void hash(byte[] key, int offset, int length, long seed, long[] out);

  @Override
  default long hash(byte[] key, int offset, int length, long seed) {
    long[] out = new long[2];
    hash(key, offset, length, seed, out);
    return out[0];
  }
}
