package dev.murmurlab.filter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A seeded hash function with up to 64 bits of output. It must be pure and thread-safe. */
@FunctionalInterface
public interface Hash64 {
  /** Hashes {@code length} bytes of {@code key}, starting at {@code offset}. */
  long hash(byte[] key, int offset, int length, long seed);

  /**
   * Hashes the eight little-endian bytes of {@code key}. The default copies them into an array; an
   * override that avoids the copy must return the same value.
   */
  default long hashLong(long key, long seed) {
    byte[] bytes = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(key).array();
    return hash(bytes, 0, 8, seed);
  }

  /**
   * Returns the hash that new filters use. A later release may return another, so store its values
   * only if you can compute them again. A saved filter names its hash, and keeps it.
   */
  static Hash64 promoted() {
    return KeyHasher.LATEST;
  }
}
