package dev.murmurlab.filter.internal.ribbon;

import static dev.murmurlab.filter.engine.WordArray.PADDING;
import static dev.murmurlab.filter.internal.ribbon.RibbonLayer.COLUMN_STEP;

import dev.murmurlab.filter.engine.BitStore;
import dev.murmurlab.filter.engine.WordArray;
import java.util.Arrays;

/**
 * Answers queries from a solved ribbon. A query finds the <i>place</i> of its equation, and then
 * takes one parity for each column over two neighbouring blocks.
 */
public final class Ribbon extends BitStore {
  /** The place of a bumped hash. It has no columns, and points at a word that is there. */
  private static final long BUMPED = Long.MIN_VALUE | PADDING;

  /** The columns that are tested together. They turn away 97% of absent keys. */
  private static final int GROUP = 5;

  /** The bits of a turned result that belong to a group. */
  private static final int GROUP_BITS = 0x10204081;

  private final RibbonLayer[] layers;

  Ribbon(RibbonShape shape, WordArray words) {
    super(words);
    layers = new RibbonLayer[shape.layers()];
    long used = layers.length;
    for (int i = 0; i < layers.length && used <= words.count(); i++) {
      long startBlocks = word(PADDING + i);
      RibbonShape.requireRange(
          "number of start blocks", startBlocks, 1, RibbonLayer.MAX_START_BLOCKS);
      layers[i] = RibbonLayer.of(shape, i, (int) startBlocks, PADDING + (int) used);
      used += layers[i].words();
    }
    if (used != words.count()) {
      throw new IllegalArgumentException("its layers do not fill its " + words.count() + " words");
    }
  }

  @Override
  public boolean contains(long hash) {
    return layers.length > 0 && holds(hash, place(hash));
  }

  /**
   * Returns the index of the first word of a hash's equation in the low half, and above it a byte
   * each for the start's slot in its block and the number of columns.
   */
  private long place(long hash) {
    // The first layer keeps nearly all hashes. Outside the loop, its fields can stay in registers.
    long place = place(layers[0], hash);
    return place != BUMPED ? place : laterPlace(hash);
  }

  private long laterPlace(long hash) {
    long place = BUMPED;
    for (int i = 1; i < layers.length && place == BUMPED; i++) {
      place = place(layers[i], layers[i].locator(hash));
    }
    return place;
  }

  private long place(RibbonLayer layer, long locator) {
    int cell = layer.grid().cell(locator);
    int offset = RibbonLayer.offset(locator);
    if (offset < threshold(layer, cell)) {
      return BUMPED;
    }
    int start = layer.start(cell, offset);
    int block = start >>> 6;
    return ((long) ((layer.columnsOf(block) << 8) | (start & 63)) << 32) | layer.blockWord(block);
  }

  private int threshold(RibbonLayer layer, int cell) {
    return RibbonLayer.threshold(
        (int) (word(layer.codeWord(cell)) >>> RibbonLayer.codeShift(cell)) & 3);
  }

  private boolean holds(long hash, long place) {
    if (place == BUMPED) {
      return false;
    }
    int at = (int) place;
    int slot = (int) (place >>> 32);
    int columns = (int) (place >>> 40);
    long coefficients = RibbonLayer.coefficients(hash);
    long here = coefficients << slot;
    long next = coefficients >>> 1 >>> ~slot;
    int result = RibbonLayer.result(hash);
    if (columns < GROUP) {
      int wrong = 0;
      for (int j = 0; j < columns; j++) {
        wrong |= ones(at + j, at + columns + j, here, next) ^ RibbonLayer.turned(result, j);
      }
      return (wrong & 1) == 0;
    }
    // A loop over single columns spends more on its own upkeep than on them. The last group may
    // overlap the one before, so that narrow and wide blocks mostly take the same branches.
    for (int j = GROUP; j < columns - GROUP; j += GROUP) {
      if (!groupHolds(at + j, columns, here, next, RibbonLayer.turned(result, j))) {
        return false;
      }
    }
    int last = columns - GROUP;
    return groupHolds(at, columns, here, next, result)
        && groupHolds(at + last, columns, here, next, RibbonLayer.turned(result, last));
  }

  private boolean groupHolds(int at, int columns, long here, long next, int result) {
    int after = at + columns;
    int counts =
        (ones(at + 4, after + 4, here, next) << (4 * COLUMN_STEP))
            | ones(at, after, here, next)
            | (ones(at + 1, after + 1, here, next) << COLUMN_STEP)
            | (ones(at + 2, after + 2, here, next) << (2 * COLUMN_STEP))
            | (ones(at + 3, after + 3, here, next) << (3 * COLUMN_STEP));
    return ((counts ^ result) & GROUP_BITS) == 0;
  }

  /** Counts the ones that an equation picks from a column, in its own block and the next. */
  private int ones(int at, int after, long here, long next) {
    return Long.bitCount((word(at) & here) | (word(after) & next));
  }

  @Override
  public int containsEach(long[] scratch, int count, boolean[] answers, int offset) {
    if (layers.length == 0) {
      Arrays.fill(answers, offset, offset + count, false);
      return 0;
    }
    for (int i = 0; i < count; i++) {
      scratch[BATCH + i] = place(scratch[i]);
    }
    loadBlocks(scratch, count);
    int found = 0;
    for (int i = 0; i < count; i++) {
      boolean answer = holds(scratch[i], scratch[BATCH + i]);
      answers[offset + i] = answer;
      found += answer ? 1 : 0;
    }
    return found;
  }

  /**
   * Loads four words spread over each equation's two blocks, which up to 12 columns is every cache
   * line of them. Java has no prefetch, and in a loop that does nothing else most misses overlap.
   */
  private void loadBlocks(long[] scratch, int count) {
    int last = 2 * layers[0].columns();
    int third = last / 3;
    int twoThirds = last - third;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int at = (int) scratch[BATCH + i];
      sum += word(at) + word(at + third) + word(at + twoThirds) + word(at + last);
    }
    // Stored only so that the JIT keeps the loads.
    scratch[SCRATCH_WORDS - 1] = sum;
  }

  /** Sums over the cells of each layer what they keep and what they pass on. */
  @Override
  public double rate() {
    double rate = 0;
    double arriving = 1;
    for (RibbonLayer layer : layers) {
      double each = arriving / layer.grid().cells() / RibbonLayer.OFFSETS;
      arriving = 0;
      for (int cell = 0; cell < layer.grid().cells(); cell++) {
        int threshold = threshold(layer, cell);
        int columns = layer.columnsOf(layer.start(cell, threshold) / RibbonLayer.WIDTH);
        rate += Math.scalb(each * (RibbonLayer.OFFSETS - threshold), -columns);
        arriving += each * threshold;
      }
    }
    return rate;
  }
}
