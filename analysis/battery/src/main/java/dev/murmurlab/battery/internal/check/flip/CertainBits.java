package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.RungEvidence;
import dev.murmurlab.battery.internal.kernel.FlipCounter;

/**
 * How many bits of the change that a flip makes are all but certain. One certain cell shows in 20
 * flips however bad the rest is, so this is what ranks the gross faults.
 */
final class CertainBits {
  /** A cell with this bias gives away half a bit. Its weight rises from none here to one at 1. */
  static final double LEAST_BIAS = 0.78;

  private CertainBits() {}

  /** Among the single output bits of one row of counts. */
  static double ofSingles(FlipCounter counter, int[] counts, int samples) {
    double bits = 0;
    for (int bit = 0; bit < counter.width(); bit++) {
      bits += weight(counts[counter.cell(bit, bit)], samples);
    }
    return bits;
  }

  /** Among the pairs. Each bit counts with one higher bit only, so no pair follows from others. */
  static double ofPairs(FlipCounter counter, int[] counts, int samples) {
    double bits = 0;
    for (int low = 0; low < counter.width(); low++) {
      int start = counter.cell(low, 0);
      int most = samples / 2;
      for (int high = low + 1; high < counter.width(); high++) {
        most = Math.max(most, Math.max(counts[start + high], samples - counts[start + high]));
      }
      bits += weight(most, samples);
    }
    return bits;
  }

  private static double weight(int odd, int samples) {
    double bias = Math.abs(2.0 * odd / samples - 1);
    return bias <= LEAST_BIAS ? 0 : 2 * RungEvidence.ofCoin(bias) / Math.log(2) - 1;
  }
}
