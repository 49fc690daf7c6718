// Written by `murmurlab promote`. Do not edit.
package dev.murmurlab.filter;

/** The index of promoted hashes. */
final class GridHashes {
  /** The number of the hash that new filters use. Numbers run from 1 to this one. */
  static final int LATEST = 1;

  private GridHashes() {}

  /** Returns the hash that was promoted under {@code number}. */
  static Hash64 numbered(int number) {
    return switch (number) {
      case 1 -> new GridHash1();
      default -> throw new IllegalArgumentException("no promoted hash has the number " + number);
    };
  }
}
