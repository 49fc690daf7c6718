package dev.murmurlab.filter.engine;

import static dev.murmurlab.filter.engine.ScatteredShape.next;
import static dev.murmurlab.filter.engine.ScatteredShape.position;
import static dev.murmurlab.filter.engine.ScatteredShape.scaled;

/** The cells of a {@link ScatteredShape}. */
final class ScatteredCells extends Cells {
  /** Any probe but the first, as a constant that the JIT can fold. */
  private static final int LATER = 1;

  private final int probes;

  ScatteredCells(ScatteredShape shape, WordArray words, boolean singleWriter) {
    super(shape, words, singleWriter);
    this.probes = shape.probes();
  }

  @Override
  boolean setAll(long hash) {
    // Locals, because the JIT loads every field again after an atomic write.
    long[] words = writable();
    int cells = grid.cells();
    int probes = this.probes;
    int first = start(hash);
    long value = hash;
    if (singleWriter) {
      long fresh = setPlainly(words, first, 1L << position(hash, 0));
      for (int probe = 1; probe < probes; probe++) {
        value = next(value);
        fresh |= setPlainly(words, PADDING + scaled(value, cells), 1L << position(value, LATER));
      }
      return fresh != 0;
    }
    // First only look, without a branch, so that all the cache misses overlap. Each atomic write
    // would otherwise wait out its own.
    long clear = (~words[first] >>> position(hash, 0)) & 1;
    for (int probe = 1; probe < probes; probe++) {
      value = next(value);
      clear |= ((~words[PADDING + scaled(value, cells)] >>> position(value, LATER)) & 1) << probe;
    }
    // Write up to the last clear bit. Skipping the set ones costs as much in mispredicted branches.
    long fresh = 0;
    value = hash;
    long mask = 1L << position(hash, 0);
    for (int word = first; clear != 0; clear >>>= 1) {
      fresh |= setAtomically(words, word, mask);
      value = next(value);
      word = PADDING + scaled(value, cells);
      mask = 1L << position(value, LATER);
    }
    return fresh != 0;
  }

  @Override
  boolean allSet(long hash) {
    if (!isSet(start(hash), position(hash, 0))) {
      return false;
    }
    int cells = grid.cells();
    long value = hash;
    for (int probe = 1; probe < probes; probe++) {
      value = next(value);
      if (!isSet(PADDING + scaled(value, cells), position(value, LATER))) {
        return false;
      }
    }
    return true;
  }

  private boolean isSet(int index, int position) {
    return ((word(index) >>> position) & 1) != 0;
  }

  /** Goes probe by probe and not key by key, so that a whole batch's cache misses overlap. */
  @Override
  void setEach(long[] scratch, int count) {
    for (int probe = 0; probe < probes; probe++) {
      fetchProbe(probe, scratch, count);
      for (int i = 0; i < count; i++) {
        set((int) scratch[BATCH + i], 1L << position(scratch[i], probe));
        scratch[i] = next(scratch[i]);
      }
    }
  }

  @Override
  int askEach(long[] scratch, int count, boolean[] answers, int offset) {
    for (int i = 0; i < count; i++) {
      scratch[2 * BATCH + i] = (long) offset + i;
      answers[offset + i] = false;
    }
    // After each probe, the keys still in question move to the front, without a branch.
    int left = count;
    for (int probe = 0; probe < probes && left > 0; probe++) {
      fetchProbe(probe, scratch, left);
      int kept = 0;
      for (int i = 0; i < left; i++) {
        long value = scratch[i];
        scratch[kept] = next(value);
        scratch[2 * BATCH + kept] = scratch[2 * BATCH + i];
        kept += (int) (word((int) scratch[BATCH + i]) >>> position(value, probe)) & 1;
      }
      left = kept;
    }
    for (int i = 0; i < left; i++) {
      answers[(int) scratch[2 * BATCH + i]] = true;
    }
    return left;
  }

  private void fetchProbe(int probe, long[] scratch, int count) {
    if (probe == 0) {
      fetch(scratch, count);
      return;
    }
    int cells = grid.cells();
    for (int i = 0; i < count; i++) {
      scratch[BATCH + i] = (long) PADDING + scaled(scratch[i], cells);
    }
    load(scratch, count);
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
