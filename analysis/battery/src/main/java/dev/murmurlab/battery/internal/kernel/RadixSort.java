package dev.murmurlab.battery.internal.kernel;

import java.util.Arrays;

/**
 * Sorts hashes as unsigned numbers, in linear time when they are spread evenly.
 *
 * <p>One pass deals them into buckets that fit in the cache. Two more order a bucket by just enough
 * further bits to tell nearly all its values apart, and the few ties are finished by comparison. A
 * bad hash makes large buckets and long ties, which costs n log n time and no more memory. Not
 * thread-safe.
 */
public final class RadixSort {
  private static final int BUCKET_BITS = 13;
  private static final int MOST_BUCKETS_BITS = 10;
  private static final int LARGEST_DIGIT = 11;
  private static final int LARGEST_BUCKET = 1 << 18;
  private static final int FEW = 24;

  private final int[] lowStarts = new int[1 << LARGEST_DIGIT];
  private final int[] highStarts = new int[1 << LARGEST_DIGIT];
  private long[] spare = new long[0];

  /** Puts the first {@code count} values, in order, into {@code sorted}. */
  public void sort(long[] values, int count, long[] sorted) {
    int bits = Math.max(1, Math.min(MOST_BUCKETS_BITS, bitsFor(count) - BUCKET_BITS));
    int[] ends = new int[1 << bits];
    for (int i = 0; i < count; i++) {
      ends[(int) (values[i] >>> -bits)]++;
    }
    toStarts(ends, ends.length, 0);
    for (int i = 0; i < count; i++) {
      sorted[ends[(int) (values[i] >>> -bits)]++] = values[i];
    }
    int from = 0;
    for (int to : ends) {
      sortSharing(sorted, from, to, bits);
      from = to;
    }
  }

  /** Sorts values that share some high bits, at least one, so that their sign is the same. */
  void sortSharing(long[] values, int from, int to, int sharedBits) {
    if (to - from <= FEW || to - from > LARGEST_BUCKET) {
      Arrays.sort(values, from, to);
    } else {
      sortBucket(values, from, to, sharedBits);
    }
  }

  private void sortBucket(long[] values, int from, int to, int sharedBits) {
    int size = to - from;
    if (spare.length < size) {
      spare = new long[size + size / 4];
    }
    long[] dealt = spare;
    int[] low = lowStarts;
    int[] high = highStarts;
    int digit = Math.min(LARGEST_DIGIT, bitsFor(size) / 2 + 3);
    int mask = (1 << digit) - 1;
    int highShift = Long.SIZE - sharedBits - digit;
    int lowShift = highShift - digit;
    Arrays.fill(low, 0, mask + 1, 0);
    Arrays.fill(high, 0, mask + 1, 0);
    for (int i = from; i < to; i++) {
      low[(int) (values[i] >>> lowShift) & mask]++;
      high[(int) (values[i] >>> highShift) & mask]++;
    }
    toStarts(low, mask + 1, 0);
    toStarts(high, mask + 1, from);
    for (int i = from; i < to; i++) {
      dealt[low[(int) (values[i] >>> lowShift) & mask]++] = values[i];
    }
    for (int i = 0; i < size; i++) {
      values[high[(int) (dealt[i] >>> highShift) & mask]++] = dealt[i];
    }
    finishTies(values, from, to);
  }

  /** Insertion sort, which gives up once it has moved more than a few values for each one. */
  private static void finishTies(long[] values, int from, int to) {
    int allowance = 2 * (to - from);
    for (int i = from + 1; i < to; i++) {
      long value = values[i];
      if (value < values[i - 1]) {
        int place = i;
        for (; place > from && value < values[place - 1]; place--) {
          values[place] = values[place - 1];
        }
        values[place] = value;
        allowance -= i - place;
        if (allowance < 0) {
          Arrays.sort(values, from, to);
          return;
        }
      }
    }
  }

  static void toStarts(int[] counts, int length, int first) {
    int start = first;
    for (int i = 0; i < length; i++) {
      int count = counts[i];
      counts[i] = start;
      start += count;
    }
  }

  static int bitsFor(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count);
  }
}
