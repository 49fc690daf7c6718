package dev.murmurlab.filter.engine;

import java.nio.ByteBuffer;

/**
 * A grid, a layout and a number of probes: all that decides where a hash's bits go. A shape holds
 * no cells. Its theory is exact for distinct keys under an ideal 64-bit hash.
 */
public sealed interface Shape extends Geometry permits BlockedShape, ScatteredShape {
  /** The letter of a grid filter. */
  byte LETTER = 'B';

  /** Reads what {@link #encode} wrote. */
  static Shape decode(ByteBuffer in) {
    int layout = Byte.toUnsignedInt(in.get());
    int probes = Byte.toUnsignedInt(in.get());
    PrimeGrid grid = PrimeGrid.of(in.getInt(), in.getInt());
    return switch (layout) {
      case 1 -> new BlockedShape(grid, probes);
      case 2 -> new ScatteredShape(grid, probes);
      default -> throw new IllegalArgumentException("the layout is 1 or 2, not " + layout);
    };
  }

  @Override
  default byte letter() {
    return LETTER;
  }

  @Override
  default void encode(ByteBuffer out) {
    out.put((byte) (this instanceof BlockedShape ? 1 : 2))
        .put((byte) probes())
        .putInt(grid().rows())
        .putInt(grid().columns());
  }

  /** Returns the grid. */
  PrimeGrid grid();

  /** Returns the number of bits that a key sets. */
  int probes();

  @Override
  default Cells open(WordArray words) {
    return Cells.of(this, words, /* singleWriter= */ false);
  }

  /** Returns the index, below {@link #bits}, of the bit that a hash sets with one probe. */
  long bit(long hash, int probe);

  /** Returns the false-positive rate after {@code keys} keys, averaged over all such filters. */
  double expectedRate(long keys);

  /** Returns the mean number of bits that {@code keys} keys set. */
  double expectedBitsSet(long keys);

  /** Returns the variance of the number of bits that {@code keys} keys set. */
  double bitsSetVariance(long keys);

  /** Inverts {@link #expectedBitsSet}. Infinite when every bit is set. */
  double keysThatSet(long bitsSet);

  /**
   * Returns whether {@code bitsSet} is five standard deviations more than {@code keys} keys set.
   */
  default boolean holdsMoreThan(long keys, long bitsSet) {
    // The half bit absorbs rounding where the variance is zero, as it is for one blocked key.
    return bitsSet > expectedBitsSet(keys) + 5 * Math.sqrt(bitsSetVariance(keys)) + 0.5;
  }
}
