package dev.murmurlab.battery.internal.check.pool;

/** The counts of the distribution check's widest windows, added up over the parts of a pool. */
final class SummedWindows {
  private final int width;
  private final int bits;
  private final int step;
  private final int[][] counts;
  private int total;

  /** Windows of {@code bits} bits, at most {@code mostStep} apart, in values of some width. */
  SummedWindows(int width, int bits, int mostStep) {
    this.width = width;
    this.bits = bits;
    step = Math.min(mostStep, bits);
    counts = new int[(width + step - 1) / step][1 << bits];
  }

  void add(long[] values, int count) {
    total += count;
    for (int skipped = 0; skipped < width; skipped += step) {
      DistributionCheck.countWindow(values, count, skipped, width, at(skipped));
    }
  }

  /** The counts of the window that starts so many bits below the top. */
  int[] at(int skipped) {
    return counts[skipped / step];
  }

  int bits() {
    return bits;
  }

  int total() {
    return total;
  }
}
