package dev.murmurlab.filter.engine;

import java.util.Objects;

/**
 * The layout whose cell is one cache line, with all of a key's bits in one cell.
 *
 * <p>A cell is four <i>pairs</i> of words. A key takes one word of each pair. Every word is cut
 * into one to four equal <i>lanes</i>, and the key sets one bit in each lane of its four words. At
 * a rate of 0.001 that needs about 1% more memory than one bit in each of the eight words, for half
 * the loads and half the atomic writes.
 *
 * <p>The cell is a remainder of the whole hash. The words and bits come from its top 44 bits: for
 * each pair, one bit for the word and ten for the mask.
 */
public record BlockedShape(PrimeGrid grid, int probes) implements Shape {
  /** The bits in a cell. */
  public static final int CELL_BITS = 512;

  static final int CELL_WORDS = CELL_BITS / Long.SIZE;
  static final int PAIRS = CELL_WORDS / 2;
  static final int MAX_LANES = 4;

  /** The largest grid of the P(i + 3) × P(i − 3) series whose words fit in one array. */
  static final int MAX_CELLS = 16_417 * 16_349;

  /** The masks of two lanes, by ten bits of the hash. A load is cheaper than building one. */
  private static final long[] TWO_LANES = new long[1024];

  static {
    for (int i = 0; i < TWO_LANES.length; i++) {
      TWO_LANES[i] = (1L << (i & 31)) | (1L << (32 + (i >>> 5)));
    }
  }

  /** Checks the number of probes and of cells. */
  public BlockedShape {
    if (probes < PAIRS || probes > PAIRS * MAX_LANES || probes % PAIRS != 0) {
      throw new IllegalArgumentException(
          "a blocked filter has 4, 8, 12 or 16 probes, not " + probes);
    }
    if (grid.cells() > MAX_CELLS) {
      throw new IllegalArgumentException(
          "a blocked filter has at most " + MAX_CELLS + " cells, not " + grid);
    }
  }

  // The next three methods are shaped for the JIT, which sees the pair as a constant. A rotation is
  // one instruction where a shift needs a copy too, and ints need no narrowing. Constants go in by
  // an OR: added, they make the compiler work out each index twice, for the bounds check and the
  // address.

  /** Returns the index, with the padding, of the word that a hash takes from a pair of a cell. */
  static int wordIndex(int cellOffset, long hash, int pair) {
    return cellOffset
        + ((Integer.rotateRight(field(hash, pair), 20 + pair % 2) & 1)
            | (WordArray.PADDING + 2 * pair));
  }

  /** Returns the bits that a hash sets in that word. */
  static long mask(long hash, int pair, int lanes) {
    int draw = Integer.rotateRight(field(hash, pair), 10 * (pair % 2));
    if (lanes == 2) {
      return TWO_LANES[draw & 1023];
    }
    return lanes == 1 ? 1L << draw : wideMask(hash, pair, lanes);
  }

  /** Returns the 22 bits that two pairs share: ten for each mask, then one for each word. */
  private static int field(long hash, int pair) {
    return (int) (hash >>> (42 - 22 * (pair / 2)));
  }

  /** Three or four lanes need more bits than the hash has left, so they draw on a remix of it. */
  private static long wideMask(long hash, int pair, int lanes) {
    long draws = splitMix(hash, pair);
    int width = laneWidth(lanes);
    long mask = 0;
    for (int lane = 0; lane < lanes; lane++) {
      int draw = (int) (draws >>> (48 - 16 * lane)) & 0xffff;
      mask |= 1L << (lane * width + ((draw * width) >>> 16));
    }
    return mask;
  }

  /** Returns an output of SplitMix64. Anything lighter leaves the four pairs' masks correlated. */
  public static long splitMix(long seed, int index) {
    long z = seed + (index + 1) * 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  /** Three lanes are 21 bits wide and leave a word's top bit unused. */
  static int laneWidth(int lanes) {
    return Long.SIZE / lanes;
  }

  /**
   * Returns the number of lanes in a word. Probe i sets a bit in lane i % lanes of pair i / lanes.
   */
  public int lanes() {
    return probes / PAIRS;
  }

  /** Returns the position in its cell, below {@link #CELL_BITS}, of the bit that a probe sets. */
  public int position(long hash, int probe) {
    int lanes = lanes();
    int pair = Objects.checkIndex(probe, probes) / lanes;
    long fromLane = mask(hash, pair, lanes) & (-1L << (probe % lanes * laneWidth(lanes)));
    return (wordIndex(0, hash, pair) - WordArray.PADDING) * Long.SIZE
        + Long.numberOfTrailingZeros(fromLane);
  }

  @Override
  public int words() {
    return grid.cells() * CELL_WORDS;
  }

  @Override
  public long bit(long hash, int probe) {
    return (long) grid.cell(hash) * CELL_BITS + position(hash, probe);
  }

  @Override
  public double expectedRate(long keys) {
    return rate(grid.cells(), probes, keys);
  }

  /**
   * Averages over the number of keys in the query's cell. Given that number the four pairs are
   * independent, and inclusion-exclusion over a word's lanes gives the chance that one passes.
   */
  static double rate(long cells, int probes, long keys) {
    if ((double) keys * probes > (double) Rates.SATURATION * CELL_BITS * cells) {
      return 1;
    }
    int lanes = probes / PAIRS;
    double[] passes = new double[Rates.terms((double) keys, 1.0 / cells, 32)];
    double coefficient = 1;
    for (int clear = 0; clear <= lanes; clear++) {
      // A key leaves those bits clear by taking the pair's other word, or by missing in each lane.
      double leavesClear = 0.5 + 0.5 * Math.pow(1 - 1.0 / laneWidth(lanes), clear);
      double term = coefficient;
      for (int load = 0; load < passes.length; load++) {
        passes[load] += term;
        term *= leavesClear;
      }
      coefficient *= (clear - lanes) / (clear + 1.0);
    }
    for (int load = 0; load < passes.length; load++) {
      double twoPairs = passes[load] * passes[load];
      passes[load] = twoPairs * twoPairs;
    }
    return Rates.withFloor(Rates.binomialMean((double) keys, 1.0 / cells, passes), keys);
  }

  @Override
  public double expectedBitsSet(long keys) {
    return occupancy().mean((double) keys);
  }

  @Override
  public double bitsSetVariance(long keys) {
    BitOccupancy occupancy = occupancy();
    double trials = (double) keys;
    int width = laneWidth(lanes());
    // A key that sets a bit can also set one in another lane of its word, or in another pair.
    int inWord = (lanes() - 1) * width;
    int inOtherPairs = (CELL_WORDS - 2) * lanes() * width;
    double neverTogether = occupancy.bits() - 1 - inWord - inOtherPairs;
    double perBit =
        occupancy.variance(trials)
            + inWord * occupancy.covariance(trials, occupancy.chance() / width)
            + inOtherPairs * occupancy.covariance(trials, occupancy.chance() / (2 * width))
            + neverTogether * occupancy.covariance(trials, 0);
    return Math.max(0, occupancy.bits() * perBit);
  }

  @Override
  public double keysThatSet(long bitsSet) {
    return occupancy().trialsThatSet(bitsSet);
  }

  private BitOccupancy occupancy() {
    double usableBits = (double) words() * lanes() * laneWidth(lanes());
    return new BitOccupancy(usableBits, probes / usableBits);
  }
}
