package dev.murmurlab.filter.internal.ribbon;

import static dev.murmurlab.filter.engine.WordArray.PADDING;

import dev.murmurlab.filter.engine.BitStore;
import dev.murmurlab.filter.engine.WordArray;

/**
 * Answers queries from a solved ribbon. A query finds the <i>place</i> of its equation, and then
 * takes one parity for each column over two neighbouring blocks.
 */
public final class Ribbon extends BitStore {
  /** The place of a hash that no layer keeps. It points at a word that every layer has. */
  private static final long NOWHERE = Long.MIN_VALUE | PADDING;

  private final RibbonLayer[] layers;

  Ribbon(RibbonShape shape, WordArray words) {
    super(words);
    layers = new RibbonLayer[shape.layers()];
    long used = layers.length;
    for (int i = 0; i < layers.length && used <= words.count(); i++) {
      long startBlocks = word(PADDING + i);
      RibbonShape.requireRange("last block", startBlocks - 1, RibbonLayer.MAX_START_BLOCKS - 1);
      layers[i] = RibbonLayer.of(shape, i, (int) startBlocks, PADDING + (int) used);
      used += layers[i].words();
    }
    if (used != words.count()) {
      throw new IllegalArgumentException("its layers do not fill its " + words.count() + " words");
    }
  }

  @Override
  public boolean contains(long hash) {
    return holds(hash, place(hash));
  }

  /**
   * Returns the index of the first word of a hash's equation in the low half, and above it a byte
   * each for the start's slot in its block and the number of columns.
   */
  private long place(long hash) {
    for (RibbonLayer layer : layers) {
      long locator = layer.locator(hash);
      int cell = layer.grid().cell(locator);
      int offset = RibbonLayer.offset(locator);
      if (offset >= threshold(layer, cell)) {
        int start = layer.start(cell, offset);
        int block = start >>> 6;
        return ((long) ((layer.columnsOf(block) << 8) | (start & 63)) << 32)
            | layer.blockWord(block);
      }
    }
    return NOWHERE;
  }

  private int threshold(RibbonLayer layer, int cell) {
    return RibbonLayer.threshold(
        (int) (word(layer.codeWord(cell)) >>> RibbonLayer.codeShift(cell)) & 3);
  }

  private boolean holds(long hash, long place) {
    if (place < 0) {
      return false;
    }
    int at = (int) place;
    int slot = (int) (place >>> 32);
    int columns = (int) (place >>> 40);
    long coefficients = RibbonLayer.coefficients(hash);
    long here = coefficients << slot;
    long next = coefficients >>> 1 >>> ~slot;
    int result = RibbonLayer.result(hash);
    int wrong = 0;
    for (int j = 0; j < columns; j++) {
      wrong |=
          Long.bitCount((word(at + j) & here) ^ (word(at + columns + j) & next)) ^ (result >>> j);
    }
    return (wrong & 1) == 0;
  }

  @Override
  public int containsEach(long[] scratch, int count, boolean[] answers, int offset) {
    for (int i = 0; i < count; i++) {
      scratch[BATCH + i] = place(scratch[i]);
    }
    if (layers.length > 0) {
      load(scratch, count);
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
      boolean answer = holds(scratch[i], scratch[BATCH + i]);
      answers[offset + i] = answer;
      found += answer ? 1 : 0;
    }
    return found;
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
