package dev.murmurlab.battery.internal.kernel;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Counts collisions in the high or the low bits of left-aligned values, for many numbers of bits at
 * once. Not thread-safe.
 *
 * <p>One pass deals the values into buckets that fit in the cache. There a sieve drops every value
 * that is alone in its first few bits, which for a sound hash is about nine in ten, and only the
 * rest are sorted.
 */
public final class CollisionCounter {
  private static final int BUCKET_BITS = 13;
  private static final int MOST_BUCKETS_BITS = 11;

  /** The sieve has up to 2⁴ times as many places as there are values, rounded up. */
  private static final int SIEVE_BITS = 4;

  private final RadixSort sorter = new RadixSort();
  private final long[] dealt;
  private byte[] sieve = new byte[0];
  private int kept;

  /** Makes a counter for up to {@code capacity} values. */
  public CollisionCounter(int capacity) {
    dealt = new long[capacity];
  }

  /**
   * Returns, at each index from {@code fewestBits} to 64, the values minus the distinct ones in
   * that many high bits. The entries below are too small.
   */
  public int[] countHigh(long[] values, int count, int fewestBits) {
    int bits = sievedBits(count, fewestBits);
    int bucketBits = bucketBits(count, bits);
    int[] ends = deal(values, count, Long.SIZE - bucketBits, bucketBits);
    return count(ends, bucketBits, Long.SIZE - bits, bits - bucketBits, 0);
  }

  /** The same for the low bits of values of some width, which is at least {@code fewestBits}. */
  public int[] countLow(long[] values, int count, int fewestBits, int width) {
    int bits = sievedBits(count, fewestBits);
    int bucketBits = bucketBits(count, bits);
    int[] ends = deal(values, count, Long.SIZE - width, bucketBits);
    return count(ends, bucketBits, Long.SIZE - width + bucketBits, bits - bucketBits, width);
  }

  /** Up to {@code most} of the values that the last {@link #countHigh} met more than once. */
  public long[] repeated(int most) {
    return IntStream.range(1, kept)
        .filter(i -> dealt[i] == dealt[i - 1] && (i == 1 || dealt[i] != dealt[i - 2]))
        .limit(most)
        .mapToLong(i -> dealt[i])
        .toArray();
  }

  private static int sievedBits(int count, int fewestBits) {
    return Math.min(fewestBits, RadixSort.bitsFor(count) + SIEVE_BITS);
  }

  private static int bucketBits(int count, int sievedBits) {
    int wish = Math.min(MOST_BUCKETS_BITS, RadixSort.bitsFor(count) - BUCKET_BITS);
    return Math.max(1, Math.min(wish, sievedBits));
  }

  private int[] deal(long[] values, int count, int shift, int bits) {
    long[] into = dealt;
    int[] ends = new int[1 << bits];
    // Masking by the length lets the JIT drop the bounds checks.
    for (int i = 0; i < count; i++) {
      ends[(int) (values[i] >>> shift) & (ends.length - 1)]++;
    }
    RadixSort.toStarts(ends, ends.length, 0);
    for (int i = 0; i < count; i++) {
      long value = values[i];
      into[ends[(int) (value >>> shift) & (ends.length - 1)]++] = value;
    }
    return ends;
  }

  /** Values that are to be mirrored, so that their low bits lead, are given a width. */
  private int[] count(int[] ends, int bucketBits, int shift, int sieveBits, int mirroredWidth) {
    if (sieve.length != 1 << sieveBits) {
      sieve = new byte[1 << sieveBits];
    }
    int[] sharing = new int[Long.SIZE + 1];
    kept = 0;
    int from = 0;
    for (int to : ends) {
      int start = kept;
      sift(from, to, shift);
      for (int i = start; mirroredWidth > 0 && i < kept; i++) {
        dealt[i] = Long.reverse(dealt[i]) << (Long.SIZE - mirroredWidth);
      }
      sorter.sortSharing(dealt, start, kept, bucketBits);
      for (int i = start + 1; i < kept; i++) {
        sharing[Long.numberOfLeadingZeros(dealt[i] ^ dealt[i - 1])]++;
      }
      from = to;
    }
    for (int bits = Long.SIZE; bits > 0; bits--) {
      sharing[bits - 1] += sharing[bits];
    }
    return sharing;
  }

  /** Keeps a bucket's values that share a place in the sieve. Neither loop has a branch. */
  private void sift(int from, int to, int shift) {
    long[] values = dealt;
    byte[] places = sieve;
    Arrays.fill(places, (byte) 0);
    for (int i = from; i < to; i++) {
      int place = (int) (values[i] >>> shift) & (places.length - 1);
      places[place] = (byte) (2 * places[place] + 1);
    }
    int next = kept;
    for (int i = from; i < to; i++) {
      long value = values[i];
      values[next] = value;
      next += (places[(int) (value >>> shift) & (places.length - 1)] >> 1) & 1;
    }
    kept = next;
  }
}
