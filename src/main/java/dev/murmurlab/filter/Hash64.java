package dev.murmurlab.filter;

/** A seeded hash function with up to 64 bits of output. It must be pure and thread-safe. */
@FunctionalInterface
public interface Hash64 {
  /** Hashes {@code length} bytes of {@code key}, starting at {@code offset}. */
  long hash(byte[] key, int offset, int length, long seed);
}
