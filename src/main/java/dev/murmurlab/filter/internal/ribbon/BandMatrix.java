package dev.murmurlab.filter.internal.ribbon;

import static dev.murmurlab.filter.internal.ribbon.RibbonLayer.BUMP_ALL;
import static dev.murmurlab.filter.internal.ribbon.RibbonLayer.COLUMN_STEP;
import static dev.murmurlab.filter.internal.ribbon.RibbonLayer.OFFSETS;
import static dev.murmurlab.filter.internal.ribbon.RibbonLayer.WIDTH;

import java.util.Arrays;

/**
 * Solves one layer. The row of a slot is an equation whose first coefficient is that slot's, or 0.
 *
 * <p>The order of a cell's hashes cannot show in the solution. Whether a group of equations fits,
 * and which slots then have rows, depend only on the space that they span, and slots without a row
 * are 0.
 */
final class BandMatrix {
  /** The columns that are solved together, in registers. */
  private static final int COLUMNS_AT_ONCE = 5;

  private final RibbonLayer layer;
  private final int[] bounds;

  /** The rows so far, and further on the hashes that are still to come. */
  private final long[] rows;

  private final int[] results;
  private final long[] words;

  /** The slots that the current group has filled. It cannot reach more. */
  private final int[] filled = new int[OFFSETS + WIDTH];

  /** Takes a layer whose first word is 0, and its hashes, which must be distinct. */
  BandMatrix(RibbonLayer layer, CellSort sorted) {
    this.layer = layer;
    this.bounds = sorted.bounds;
    this.rows = sorted.hashes;
    this.results = new int[layer.blocks() * WIDTH];
    this.words = new long[(int) layer.words()];
  }

  /** Returns the layer's words, and adds the hashes that it cannot keep to {@code bumped}. */
  long[] solve(HashList bumped) {
    int cleared = 0;
    for (int cell = 0; cell < layer.grid().cells(); cell++) {
      int reach = CellSort.reach(layer, cell);
      Arrays.fill(rows, cleared, reach, 0);
      cleared = reach;
      long code = insertCell(cell, bumped);
      words[layer.codeWord(cell)] |= code << RibbonLayer.codeShift(cell);
    }
    Arrays.fill(rows, cleared, results.length, 0);
    long[] state = new long[layer.columns() + COLUMNS_AT_ONCE];
    for (int block = layer.blocks() - 1; block >= 0; block--) {
      int columns = layer.columnsOf(block);
      for (int column = 0; column < columns; column += COLUMNS_AT_ONCE) {
        substitute(block * WIDTH, column, state);
      }
      System.arraycopy(state, 0, words, layer.blockWord(block), columns);
    }
    return words;
  }

  /**
   * Inserts a cell's hashes in three groups, from the highest offsets, since the cell before has
   * spilt into the lowest. The first group that does not fit is bumped with all below it.
   */
  private int insertCell(int cell, HashList bumped) {
    int from = bounds[cell];
    int end = bounds[cell + 1];
    for (int code = BUMP_ALL; code > 0; code--) {
      int to = code == 1 ? end : moveToFront(from, end, RibbonLayer.threshold(code - 1));
      if (!insertGroup(cell, from, to)) {
        bumped.addRange(rows, from, end);
        return code;
      }
      from = to;
    }
    return 0;
  }

  /** Gathers the hashes of at least that offset without a branch, and returns their end. */
  private int moveToFront(int from, int to, int lowestOffset) {
    int end = from;
    for (int i = from; i < to; i++) {
      long hash = rows[i];
      rows[i] = rows[end];
      rows[end] = hash;
      end += (lowestOffset - 1 - RibbonLayer.offset(layer.locator(hash))) >>> 31;
    }
    return end;
  }

  /** Inserts all of the hashes, or none. */
  private boolean insertGroup(int cell, int from, int to) {
    for (int i = from; i < to; i++) {
      long hash = rows[i];
      int start = layer.start(cell, RibbonLayer.offset(layer.locator(hash)));
      int slot = insert(start, RibbonLayer.coefficients(hash), RibbonLayer.result(hash));
      if (slot < 0) {
        for (int undone = 0; undone < i - from; undone++) {
          rows[filled[undone]] = 0;
          results[filled[undone]] = 0;
        }
        return false;
      }
      filled[i - from] = slot;
    }
    return true;
  }

  /**
   * Eliminates until the equation starts at an empty slot, and returns that, or -1 if it is gone.
   */
  private int insert(int start, long coefficients, int result) {
    int slot = start;
    while (rows[slot] != 0) {
      coefficients ^= rows[slot];
      result ^= results[slot];
      if (coefficients == 0) {
        return -1;
      }
      int zeros = Long.numberOfTrailingZeros(coefficients);
      coefficients >>>= zeros;
      slot += zeros;
    }
    rows[slot] = coefficients;
    results[slot] = result;
    return slot;
  }

  /**
   * Solves five columns of a block backwards. A column's state is its last 64 bits, which at the
   * block's first slot are its word. One column alone would leave the processor waiting on itself.
   */
  private void substitute(int first, int column, long[] state) {
    long a = state[column];
    long b = state[column + 1];
    long c = state[column + 2];
    long d = state[column + 3];
    long e = state[column + 4];
    for (int slot = first + WIDTH - 1; slot >= first; slot--) {
      long row = rows[slot] >>> 1;
      int result = RibbonLayer.turned(results[slot], column);
      a = step(a, row, result);
      b = step(b, row, result >>> COLUMN_STEP);
      c = step(c, row, result >>> (2 * COLUMN_STEP));
      d = step(d, row, result >>> (3 * COLUMN_STEP));
      e = step(e, row, result >>> (4 * COLUMN_STEP));
    }
    state[column] = a;
    state[column + 1] = b;
    state[column + 2] = c;
    state[column + 3] = d;
    state[column + 4] = e;
  }

  private static long step(long state, long row, int result) {
    return (state << 1) + ((Long.bitCount(state & row) ^ result) & 1);
  }
}
