package dev.murmurlab.filter.engine;

import static dev.murmurlab.filter.engine.BlockedShape.CELL_WORDS;
import static dev.murmurlab.filter.engine.BlockedShape.PAIRS;
import static dev.murmurlab.filter.engine.BlockedShape.mask;
import static dev.murmurlab.filter.engine.BlockedShape.word;

/** The cells of a {@link BlockedShape}. */
final class BlockedCells extends Cells {
  private final int lanes;

  BlockedCells(BlockedShape shape, boolean singleWriter) {
    super(shape, singleWriter);
    this.lanes = shape.lanes();
  }

  @Override
  public boolean add(long hash) {
    int start = start(hash);
    long fresh = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
      fresh |= set(start + word(hash, pair), mask(hash, pair, lanes));
    }
    return fresh != 0;
  }

  @Override
  public boolean contains(long hash) {
    int start = start(hash);
    long clear = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
      clear |= mask(hash, pair, lanes) & ~words[start + word(hash, pair)];
    }
    return clear == 0;
  }

  private int start(long hash) {
    return PADDING + grid.cell(hash) * CELL_WORDS;
  }

  @Override
  public double rate() {
    double sum = 0;
    for (int start = PADDING; start < words.length; start += CELL_WORDS) {
      double passes = 1;
      for (int i = start; i < start + CELL_WORDS; i += 2) {
        passes *= (shareOfMasks(words[i]) + shareOfMasks(words[i + 1])) / 2;
      }
      sum += passes;
    }
    return sum / grid.cells();
  }

  /** Returns the share of all masks that a word contains. */
  private double shareOfMasks(long word) {
    int width = BlockedShape.laneWidth(lanes);
    long lowestLane = -1L >>> (Long.SIZE - width);
    double share = 1;
    for (int lane = 0; lane < lanes; lane++) {
      share *= Long.bitCount((word >>> (lane * width)) & lowestLane) / (double) width;
    }
    return share;
  }
}
