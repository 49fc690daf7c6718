package dev.murmurlab.filter.internal.ribbon;

import dev.murmurlab.filter.engine.PrimeGrid;

/**
 * Where a hash's equation lies in one layer, and where the layer's words lie. It holds no words.
 *
 * <p>Slots come in <i>blocks</i> of 64, and a block has one word for each column. A hash has a cell
 * of the grid and one of 128 <i>offsets</i> in it. Grids come in steps of up to a fifth, so the
 * offsets of all cells are scaled onto the slots: a grid that is too large then costs two bits for
 * each spare cell, and no slot.
 */
record RibbonLayer(
    int number,
    PrimeGrid grid,
    int startBlocks,
    long scale,
    int columns,
    int narrowBlocks,
    int firstWord,
    int firstBlockWord) {
  /** The slots in a block, and the coefficients of an equation. */
  static final int WIDTH = Long.SIZE;

  /** The most blocks in which equations start: every slot has an int for its index. */
  static final int MAX_START_BLOCKS = (1 << 25) - 4;

  static final int OFFSETS = 128;

  /** The last of a cell's codes, which bumps all its hashes. */
  static final int BUMP_ALL = 3;

  /**
   * The distance in a result from one column's bit to the next. A count of up to 64 bits fits in
   * it, so a query can lay five counts side by side and compare their parities at once.
   */
  static final int COLUMN_STEP = 7;

  private static final int OFFSET_BITS = 7;
  private static final int CODES_IN_A_WORD = 32;

  /** A byte for each code: the offset below which a cell's hashes are bumped. */
  private static final int THRESHOLDS = (OFFSETS << 24) | (40 << 16) | (18 << 8);

  /** Lays a layer out from {@code firstWord}: first the codes of its cells, and then its blocks. */
  static RibbonLayer of(RibbonShape shape, int number, int startBlocks, int firstWord) {
    PrimeGrid grid = gridFor(startBlocks);
    return new RibbonLayer(
        number,
        grid,
        startBlocks,
        (((long) startBlocks * WIDTH) << 32) / ((long) grid.cells() * OFFSETS),
        shape.columns(),
        (int) (((long) startBlocks * shape.narrowShare()) >>> 31),
        firstWord,
        firstWord + (grid.cells() + CODES_IN_A_WORD - 1) / CODES_IN_A_WORD);
  }

  private static PrimeGrid gridFor(int startBlocks) {
    return PrimeGrid.atLeast((startBlocks + 1) / 2);
  }

  /** Returns the 64 coefficients of a hash's equation. Bit 0 is for its start, and is set. */
  static long coefficients(long hash) {
    return (hash * 0xd1342543de82ef95L) | 1;
  }

  /** Returns the right-hand side of a hash's equation, with the bit for column 0 lowest. */
  static int result(long hash) {
    return (int) ((hash * 0x9e3779b97f4a7c15L) >>> 32);
  }

  /** Turns a result so that a column's bit is lowest. */
  static int turned(int result, int column) {
    return Integer.rotateRight(result, COLUMN_STEP * column);
  }

  /** Returns the value that gives a hash its cell and offset here, anew in each layer. */
  long locator(long hash) {
    if (number == 0) {
      return hash;
    }
    long z = hash + number * 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  static int offset(long locator) {
    return (int) (locator >>> (Long.SIZE - OFFSET_BITS));
  }

  /** Returns the first slot of the equations with that cell and offset. */
  int start(int cell, int offset) {
    return (int) (((((long) cell << OFFSET_BITS) + offset) * scale) >>> 32);
  }

  /** Returns the index of the word with a cell's code. */
  int codeWord(int cell) {
    return firstWord + (cell >>> 5);
  }

  /** Returns where a cell's code lies in its word, as a distance that a shift reduces. */
  static int codeShift(int cell) {
    return 2 * cell;
  }

  static int threshold(int code) {
    return (THRESHOLDS >>> (Byte.SIZE * code)) & 0xff;
  }

  /** Returns the number of blocks. The last takes only the ends of equations. */
  int blocks() {
    return startBlocks + 1;
  }

  // The next two methods use a sign mask, because a branch on a random block is mispredicted.

  /** Returns a block's number of columns, and so of words. */
  int columnsOf(int block) {
    return columns - ((narrowBlocks - 1 - block) >> 31);
  }

  /** Returns the index of a block's first word. */
  int blockWord(int block) {
    int wideBefore = block - narrowBlocks;
    return firstBlockWord + block * columns + (wideBefore & ~(wideBefore >> 31));
  }

  /** Returns the number of words, with the codes. */
  long words() {
    return (long) firstBlockWord - firstWord + (long) blocks() * (columns + 1) - narrowBlocks;
  }
}
