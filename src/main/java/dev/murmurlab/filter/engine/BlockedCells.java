package dev.murmurlab.filter.engine;

import static dev.murmurlab.filter.engine.BlockedShape.CELL_WORDS;
import static dev.murmurlab.filter.engine.BlockedShape.mask;
import static dev.murmurlab.filter.engine.BlockedShape.wordIndex;

/** The cells of a {@link BlockedShape}. */
final class BlockedCells extends Cells {
  private final int lanes;

  BlockedCells(BlockedShape shape, WordArray words, boolean singleWriter) {
    super(shape, words, singleWriter);
    this.lanes = shape.lanes();
  }

  @Override
  boolean setAll(long hash) {
    return setAll(offset(hash), hash);
  }

  private boolean setAll(int cellOffset, long hash) {
    // With the usual number of lanes as a constant, the JIT folds every branch on it.
    return lanes == 2 ? set(cellOffset, hash, 2) : set(cellOffset, hash, lanes);
  }

  /**
   * Works out all four words and masks first: done between the atomic writes, that takes twice as
   * long.
   */
  private boolean set(int cellOffset, long hash, int lanes) {
    long[] words = writable();
    int word0 = wordIndex(cellOffset, hash, 0);
    int word1 = wordIndex(cellOffset, hash, 1);
    int word2 = wordIndex(cellOffset, hash, 2);
    int word3 = wordIndex(cellOffset, hash, 3);
    long mask0 = mask(hash, 0, lanes);
    long mask1 = mask(hash, 1, lanes);
    long mask2 = mask(hash, 2, lanes);
    long mask3 = mask(hash, 3, lanes);
    if (singleWriter) {
      return (setPlainly(words, word0, mask0)
              | setPlainly(words, word1, mask1)
              | setPlainly(words, word2, mask2)
              | setPlainly(words, word3, mask3))
          != 0;
    }
    // One test for all four words. A test for each would spare one atomic write in twenty, and cost
    // more than that in mispredicted branches.
    long clear =
        (mask0 & ~words[word0])
            | (mask1 & ~words[word1])
            | (mask2 & ~words[word2])
            | (mask3 & ~words[word3]);
    if (clear == 0) {
      return false;
    }
    setAtomically(words, word0, mask0);
    setAtomically(words, word1, mask1);
    setAtomically(words, word2, mask2);
    setAtomically(words, word3, mask3);
    return true;
  }

  @Override
  boolean allSet(long hash) {
    return allSet(offset(hash), hash);
  }

  private boolean allSet(int cellOffset, long hash) {
    return lanes == 2 ? allSet(cellOffset, hash, 2) : allSet(cellOffset, hash, lanes);
  }

  private boolean allSet(int cellOffset, long hash, int lanes) {
    // Two words turn away 97% of absent keys. One would leave a branch that is often mispredicted.
    return (clear(cellOffset, hash, 0, lanes) | clear(cellOffset, hash, 1, lanes)) == 0
        && (clear(cellOffset, hash, 2, lanes) | clear(cellOffset, hash, 3, lanes)) == 0;
  }

  private long clear(int cellOffset, long hash, int pair, int lanes) {
    return mask(hash, pair, lanes) & ~word(wordIndex(cellOffset, hash, pair));
  }

  @Override
  void setEach(long[] scratch, int count) {
    fetch(scratch, count);
    for (int i = 0; i < count; i++) {
      setAll((int) scratch[BATCH + i] - PADDING, scratch[i]);
    }
  }

  @Override
  int askEach(long[] scratch, int count, boolean[] answers, int offset) {
    fetch(scratch, count);
    int found = 0;
    for (int i = 0; i < count; i++) {
      boolean answer = allSet((int) scratch[BATCH + i] - PADDING, scratch[i]);
      answers[offset + i] = answer;
      found += answer ? 1 : 0;
    }
    return found;
  }

  @Override
  int start(long hash) {
    return PADDING + offset(hash);
  }

  /** Returns the number of words in the cells before a hash's. */
  private int offset(long hash) {
    return grid.cell(hash) * CELL_WORDS;
  }

  @Override
  public double rate() {
    double sum = 0;
    for (int start = PADDING; start < PADDING + words.count(); start += CELL_WORDS) {
      double passes = 1;
      for (int i = start; i < start + CELL_WORDS; i += 2) {
        passes *= (shareOfMasks(word(i)) + shareOfMasks(word(i + 1))) / 2;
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
