package dev.murmurlab.filter.engine;

import java.util.Arrays;
import java.util.Objects;

/**
 * The layout whose cell is one word, with each probe in a cell of its own.
 *
 * <p>The first probe uses the key's hash, and each later one a remix of the one before. Double
 * hashing would save a multiply, but it has only bits² probe sequences, which puts a floor under
 * the rate of a small filter.
 *
 * <p>The hash finds its cell by the grid's remainders. A remix is scaled onto the cells instead, in
 * a third of the instructions, which lets the processor overlap more cache misses.
 */
public record ScatteredShape(PrimeGrid grid, int probes) implements Shape {
  /** More probes than the hash has bits cannot lower the rate. */
  static final int MAX_PROBES = 64;

  /** Checks the number of probes. */
  public ScatteredShape {
    if (probes < 1 || probes > MAX_PROBES) {
      throw new IllegalArgumentException(
          "a scattered filter has 1 to " + MAX_PROBES + " probes, not " + probes);
    }
  }

  /** Returns the value for the next probe. The step is a bijection, so no two keys merge. */
  static long next(long value) {
    return Long.rotateLeft(value, 32) * 0xd1342543de82ef95L + 0x9e3779b97f4a7c15L;
  }

  /** Returns the cell of a probe after the first: the value's top 63 bits, scaled. */
  static int scaled(long value, int cells) {
    return (int) Math.multiplyHigh(value >>> 1, 2L * cells);
  }

  /**
   * Returns a probe's bit in its word, from six bits that its cell says nothing about. For the
   * first they are the top six, which a hash of any width has once the battery aligns it to the
   * left.
   */
  static int position(long value, int probe) {
    return probe == 0 ? (int) (value >>> 58) : (int) value >>> 26;
  }

  @Override
  public int words() {
    return grid.cells();
  }

  @Override
  public long bit(long hash, int probe) {
    Objects.checkIndex(probe, probes);
    long value = hash;
    for (int i = 0; i < probe; i++) {
      value = next(value);
    }
    int cell = probe == 0 ? grid.cell(hash) : scaled(value, grid.cells());
    return (long) cell * Long.SIZE + position(value, probe);
  }

  @Override
  public double expectedRate(long keys) {
    return rate(grid.cells(), probes, keys);
  }

  /**
   * Sums, over the number d of distinct bits that a query probes, the chance that d given bits are
   * all set. The textbook (1 − e^(−kn/m))^k is too low for small filters, and inclusion-exclusion
   * cancels badly, so this counts the probes that land on the d bits. Every term is positive.
   */
  static double rate(long cells, int probes, long keys) {
    double bits = (double) cells * Long.SIZE;
    double trials = (double) keys * probes;
    if (trials > Rates.SATURATION * bits) {
      return 1;
    }
    double[] distinct = distinctBits(bits, probes);
    // covered[t] is the chance that t probes, all landing on d bits, leave none of them clear.
    double[] covered = new double[Rates.terms(trials, probes / bits, 2 * probes + 16)];
    Arrays.fill(covered, 1);
    double rate = 0;
    for (int d = 1; d <= probes; d++) {
      double sum = 0;
      double avoidsOneBit = 1;
      for (int t = 0; t < covered.length; t++) {
        double completedByNext = covered[t] * avoidsOneBit;
        covered[t] = sum;
        sum += completedByNext;
        avoidsOneBit *= (d - 1.0) / d;
      }
      rate += distinct[d] * Rates.binomialMean(trials, d / bits, covered);
    }
    return Rates.withFloor(rate + overlap(bits, probes, keys), keys);
  }

  /**
   * Returns the chance that a query passes because its probes are a key's, shifted by some steps in
   * either direction. Like the floor, it matters only at rates near keys / 2⁶⁴.
   */
  private static double overlap(double bits, int probes, long keys) {
    double fill = -Math.expm1(-(double) keys * probes / bits);
    double sum = 0;
    for (int step = 1; step < probes; step++) {
      sum = (sum + 2) * fill;
    }
    return sum * Rates.floor(keys);
  }

  /** Returns the distribution of the number of distinct bits among a key's probes. */
  private static double[] distinctBits(double bits, int probes) {
    double[] chance = new double[probes + 1];
    chance[1] = 1;
    for (int drawn = 2; drawn <= probes; drawn++) {
      for (int d = drawn; d >= 1; d--) {
        chance[d] = chance[d] * d / bits + chance[d - 1] * (1 - (d - 1) / bits);
      }
    }
    return chance;
  }

  @Override
  public double expectedBitsSet(long keys) {
    return occupancy().mean((double) keys * probes);
  }

  @Override
  public double bitsSetVariance(long keys) {
    BitOccupancy occupancy = occupancy();
    double trials = (double) keys * probes;
    double perBit = occupancy.variance(trials) + (bits() - 1.0) * occupancy.covariance(trials, 0);
    return Math.max(0, occupancy.bits() * perBit);
  }

  @Override
  public double keysThatSet(long bitsSet) {
    return occupancy().trialsThatSet(bitsSet) / probes;
  }

  private BitOccupancy occupancy() {
    return new BitOccupancy((double) bits(), 1.0 / bits());
  }
}
