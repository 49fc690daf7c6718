// Written by `murmurlab promote`. Do not edit.
package dev.murmurlab.filter;

import java.util.function.LongUnaryOperator;

/** The index of promoted hashes. */
final class GridHashes {
  /** The number of the hash that new filters use. Numbers run from 1 to this one. */
  static final int LATEST = 2;

  private GridHashes() {}

  /** Returns the hash that was promoted under {@code number}. */
  static Hash64 numbered(int number) {
    return switch (number) {
      case 1 -> new GridHash1();
      case 2 -> new GridHash2();
      default -> throw new IllegalArgumentException("no promoted hash has the number " + number);
    };
  }

  /** Returns any hash as a function of longs. The latest prepares its seed only once. */
  static LongUnaryOperator longs(Hash64 hash, long seed) {
    return hash instanceof GridHash2 ? GridHash2.longs(seed) : key -> hash.hashLong(key, seed);
  }
}
