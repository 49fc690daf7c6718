package dev.murmurlab.workbench.internal.bias;

import java.util.Arrays;

/**
 * Counts, for each bit of each word of a row, how many pairs of rows differ there.
 *
 * <p>The counts are bit-sliced: plane {@code p} holds bit {@code p} of every count, so one logical
 * operation works on 32 counts a word. Differences go in two at a time through a carry-save adder,
 * which updates the lowest plane and leaves a row of carries. Two rows of carries go into the next
 * plane in the same way, and so on up. That makes one adder, five operations, for each difference.
 *
 * <p>The loops are shaped for the JIT's vectoriser. Every row is an array of its own and every
 * access is at the same index: with offsets into one flat array Java 17 cannot rule out overlap.
 * The bodies are small: three adders fused into one loop are not vectorised by Java 17 at all, and
 * run out of registers on Java 25.
 */
final class BitPlaneCounter {
  private final int length;

  /** The number of planes that the count of one word needs. */
  private final int depth;

  private final int[][] planes;

  /** Two slots a plane, for the rows of carries that wait to enter it. */
  private final int[][] carries;

  private final int[] waiting;

  /** Creates a counter for up to {@code pairs} pairs of rows, whose length is a power of two. */
  BitPlaneCounter(int length, long pairs) {
    this.length = length;
    this.depth = Long.SIZE - Long.numberOfLeadingZeros(pairs);
    this.planes = PaddedRows.allocate(depth + Integer.numberOfTrailingZeros(length), length);
    this.carries = PaddedRows.allocate(2 * depth + 1, length);
    this.waiting = new int[depth + 1];
  }

  /** Adds each pair of rows whose indexes differ in {@code bit} alone. */
  void addPairs(int[][] rows, int bit) {
    int flip = 1 << bit;
    for (int a = 0; a < rows.length; ) {
      int b = nextWithout(flip, a);
      addDifferences(
          rows[a], rows[a | flip], rows[b], rows[b | flip], planes[0], nextCarry(1), length);
      for (int plane = 1; waiting[plane] == 2; plane++) {
        absorbCarries(plane);
      }
      a = nextWithout(flip, b);
    }
  }

  /**
   * Returns the counts and resets them. The count of bit {@code b} of word {@code w} is added to
   * entry {@code 32 * (w % words) + b}, where {@code words} is a power of two.
   */
  long[] drain(int words) {
    for (int plane = 1; plane < depth; plane++) {
      if (waiting[plane] == 1) {
        Arrays.fill(nextCarry(plane), 0);
      }
      if (waiting[plane] == 2) {
        absorbCarries(plane);
      }
    }
    waiting[depth] = 0;
    int used = depth;
    for (int half = length / 2; half >= words; half /= 2) {
      addUpperHalf(half, used++);
    }
    long[] counts = new long[words * Integer.SIZE];
    for (int plane = 0; plane < used; plane++) {
      for (int word = 0; word < words; word++) {
        for (int bits = planes[plane][word]; bits != 0; bits &= bits - 1) {
          counts[word * Integer.SIZE + Integer.numberOfTrailingZeros(bits)] += 1L << plane;
        }
      }
      Arrays.fill(planes[plane], 0);
    }
    return counts;
  }

  private static int nextWithout(int flip, int index) {
    return ((index | flip) + 1) & ~flip;
  }

  private int[] nextCarry(int plane) {
    return carries[2 * plane + waiting[plane]++];
  }

  private void absorbCarries(int plane) {
    waiting[plane] = 0;
    add(carries[2 * plane], carries[2 * plane + 1], planes[plane], nextCarry(plane + 1), length);
  }

  /** Adds the counts of the words from {@code half} up to those below, still bit-sliced. */
  private void addUpperHalf(int half, int used) {
    int[] upper = carries[0];
    int[] carry = planes[used];
    for (int plane = 0; plane < used; plane++) {
      System.arraycopy(planes[plane], half, upper, 0, half);
      add(upper, carry, planes[plane], carry, half);
    }
  }

  /** As {@link #add}, but taking the differences here saves a store and a load for each. */
  private static void addDifferences(
      int[] a0, int[] a1, int[] b0, int[] b1, int[] sums, int[] carry, int length) {
    for (int i = 0; i < length; i++) {
      int a = a0[i] ^ a1[i];
      int b = b0[i] ^ b1[i];
      int sum = sums[i];
      int odd = a ^ b;
      sums[i] = sum ^ odd;
      carry[i] = (a & b) | (odd & sum);
    }
  }

  private static void add(int[] as, int[] bs, int[] sums, int[] carry, int length) {
    for (int i = 0; i < length; i++) {
      int a = as[i];
      int b = bs[i];
      int sum = sums[i];
      int odd = a ^ b;
      sums[i] = sum ^ odd;
      carry[i] = (a & b) | (odd & sum);
    }
  }
}
