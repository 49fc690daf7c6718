package dev.murmurlab.workbench.internal.bias;

import dev.murmurlab.variants.Mixer;
import java.util.function.LongUnaryOperator;

/**
 * Counts a mixer's flips over cubes of inputs.
 *
 * <p>A cube is the 256 inputs that differ from one corner in a group of eight neighbouring bits. It
 * holds 128 flips of each of those bits, so a mixed value serves eight flips where the plain method
 * uses it for one. Many cubes lie side by side in a {@link CubeSlab}, one in each lane.
 */
final class CubeCounter {
  /** The input bits in a group. */
  static final int BITS = 8;

  /** The flips of one input bit in one cube. */
  static final int PAIRS = 1 << (BITS - 1);

  /** Shorter rows spend their time entering and leaving loops; longer ones leave the L2 cache. */
  private static final int MAX_ROW_BITS = 512 * Integer.SIZE;

  private final int width;
  private final long cubes;
  private final long[] corners;
  private final CubeSlab slab;
  private final BitPlaneCounter[] counters = new BitPlaneCounter[BITS];

  /** Creates a counter for at least {@code cubes} cubes a group. */
  CubeCounter(Mixer mixer, long cubes) {
    this.width = mixer.width();
    int lanes = (int) Math.min(MAX_ROW_BITS / width, Long.highestOneBit(2 * cubes - 1));
    long slabs = (cubes + lanes - 1) / lanes;
    this.cubes = slabs * lanes;
    this.corners = new long[lanes];
    this.slab = CubeSlab.of(mixer, 1 << BITS, lanes);
    for (int bit = 0; bit < BITS; bit++) {
      counters[bit] = new BitPlaneCounter(lanes * width / Integer.SIZE, slabs * PAIRS);
    }
  }

  /** The cubes that {@link #count} visits: the number asked for, rounded up to whole slabs. */
  long cubes() {
    return cubes;
  }

  /**
   * Counts the flips of one group of input bits.
   *
   * @param corner gives a corner for each cube's number, and is called in order
   * @param batches receives the counts of cube {@code c} in {@code batches[c % batches.length]}, at
   *     {@code width * input bit + output bit}; its length is a power of two
   */
  void count(int group, LongUnaryOperator corner, long[][] batches) {
    for (long first = 0; first < cubes; first += corners.length) {
      for (int lane = 0; lane < corners.length; lane++) {
        corners[lane] = corner.applyAsLong(first + lane);
      }
      int[][] rows = slab.mix(corners, group * BITS);
      for (int bit = 0; bit < BITS; bit++) {
        counters[bit].addPairs(rows, bit);
      }
    }
    for (int bit = 0; bit < BITS; bit++) {
      long[] counts = counters[bit].drain(batches.length * width / Integer.SIZE);
      for (int batch = 0; batch < batches.length; batch++) {
        System.arraycopy(
            counts, batch * width, batches[batch], (group * BITS + bit) * width, width);
      }
    }
  }
}
