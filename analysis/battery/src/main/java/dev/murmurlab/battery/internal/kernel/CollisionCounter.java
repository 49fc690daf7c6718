package dev.murmurlab.battery.internal.kernel;

/** Counts collisions in the high bits, for every number of bits, from one sort. Not thread-safe. */
public final class CollisionCounter {
  private final RadixSort sorter = new RadixSort();
  private final long[] sorted;

  /** Makes a counter for up to {@code capacity} values. */
  public CollisionCounter(int capacity) {
    sorted = new long[capacity];
  }

  /** Returns, at each index up to 64, the values minus the distinct ones in that many high bits. */
  public int[] count(long[] values, int count) {
    sorter.sort(values, count, sorted);
    int[] sharing = new int[Long.SIZE + 1];
    for (int i = 1; i < count; i++) {
      sharing[Long.numberOfLeadingZeros(sorted[i] ^ sorted[i - 1])]++;
    }
    for (int bits = Long.SIZE; bits > 0; bits--) {
      sharing[bits - 1] += sharing[bits];
    }
    return sharing;
  }
}
