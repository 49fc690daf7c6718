package dev.murmurlab.battery.internal.kernel;

import java.util.Arrays;

/** The obvious versions of the tuned kernels: their oracles in tests and peers in benchmarks. */
public final class PlainKernels {
  private PlainKernels() {}

  /** How often each bit is set. */
  public static int[] avalanche(long[][] differences, int count, int width) {
    int[] counts = new int[width];
    for (int i = 0; i < count; i++) {
      for (int bit = 0; bit < width; bit++) {
        counts[bit] += (int) (differences[bit / 64][i] >>> bit) & 1;
      }
    }
    return counts;
  }

  /** How often exactly one of each pair of bits, low before high, is set. */
  public static int[][] independence(long[][] differences, int count, int width) {
    int[][] counts = new int[width][width];
    for (int i = 0; i < count; i++) {
      for (int low = 0; low < width; low++) {
        for (int high = low + 1; high < width; high++) {
          counts[low][high] +=
              (int) ((differences[low / 64][i] >>> low) ^ (differences[high / 64][i] >>> high)) & 1;
        }
      }
    }
    return counts;
  }

  /** Values minus distinct values in the high bits, by {@link Arrays#sort}. */
  public static int collisions(long[] values, int bits) {
    long[] sorted = values.clone();
    Arrays.sort(sorted);
    int collisions = 0;
    for (int i = 1; i < sorted.length; i++) {
      collisions += sorted[i] >>> -bits == sorted[i - 1] >>> -bits ? 1 : 0;
    }
    return collisions;
  }
}
