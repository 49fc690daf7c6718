package dev.murmurlab.filter.engine;

import static dev.murmurlab.filter.engine.ScatteredShape.next;
import static dev.murmurlab.filter.engine.ScatteredShape.position;

/** The cells of a {@link ScatteredShape}. */
final class ScatteredCells extends Cells {
  private final int probes;

  ScatteredCells(ScatteredShape shape, boolean singleWriter) {
    super(shape, singleWriter);
    this.probes = shape.probes();
  }

  @Override
  boolean setAll(long hash) {
    // Locals, because the JIT loads every field again after an atomic write.
    long[] words = this.words;
    PrimeGrid grid = this.grid;
    long value = hash;
    int left = probes;
    if (singleWriter) {
      long fresh = 0;
      for (; left > 0; left--, value = next(value)) {
        fresh |= setPlainly(words, PADDING + grid.cell(value), 1L << position(value));
      }
      return fresh != 0;
    }
    // First only look, without a branch, so that all the cache misses overlap. Each atomic write
    // would otherwise wait out its own.
    long clear = 0;
    for (int probe = 0; probe < left; probe++, value = next(value)) {
      clear |= ((~words[PADDING + grid.cell(value)] >>> position(value)) & 1) << probe;
    }
    // Write up to the last clear bit. Skipping the set ones costs as much in mispredicted branches.
    long fresh = 0;
    for (value = hash; clear != 0; clear >>>= 1, value = next(value)) {
      fresh |= setAtomically(words, PADDING + grid.cell(value), 1L << position(value));
    }
    return fresh != 0;
  }

  @Override
  boolean allSet(long hash) {
    long value = hash;
    for (int probe = 0; probe < probes; probe++) {
      if (!isSet(value)) {
        return false;
      }
      value = next(value);
    }
    return true;
  }

  private boolean isSet(long value) {
    return ((words[start(value)] >>> position(value)) & 1) != 0;
  }

  /** Goes probe by probe and not key by key, so that a whole batch's cache misses overlap. */
  @Override
  public void addAll(long[] scratch, int count) {
    for (int probe = 0; probe < probes; probe++) {
      fetch(scratch, count);
      for (int i = 0; i < count; i++) {
        set((int) scratch[BATCH + i], 1L << position(scratch[i]));
        scratch[i] = next(scratch[i]);
      }
    }
  }

  @Override
  public int containsEach(long[] scratch, int count, boolean[] answers, int offset) {
    for (int i = 0; i < count; i++) {
      scratch[2 * BATCH + i] = (long) offset + i;
      answers[offset + i] = false;
    }
    // After each probe, the keys still in question move to the front, without a branch.
    int left = count;
    for (int probe = 0; probe < probes && left > 0; probe++) {
      fetch(scratch, left);
      int kept = 0;
      for (int i = 0; i < left; i++) {
        long value = scratch[i];
        scratch[kept] = next(value);
        scratch[2 * BATCH + kept] = scratch[2 * BATCH + i];
        kept += (int) (words[(int) scratch[BATCH + i]] >>> position(value)) & 1;
      }
      left = kept;
    }
    for (int i = 0; i < left; i++) {
      answers[(int) scratch[2 * BATCH + i]] = true;
    }
    return left;
  }

  @Override
  int start(long hash) {
    return PADDING + grid.cell(hash);
  }

  @Override
  public double rate() {
    return Math.pow(bitsSet() / ((double) grid.cells() * Long.SIZE), probes);
  }
}
