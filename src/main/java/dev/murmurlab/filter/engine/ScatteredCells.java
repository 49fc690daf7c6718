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
  public boolean add(long hash) {
    long fresh = 0;
    long value = hash;
    for (int probe = 0; probe < probes; probe++) {
      fresh |= set(PADDING + grid.cell(value), 1L << position(value));
      value = next(value);
    }
    return fresh != 0;
  }

  @Override
  public boolean contains(long hash) {
    long value = hash;
    for (int probe = 0; probe < probes; probe++) {
      if (((words[PADDING + grid.cell(value)] >>> position(value)) & 1) == 0) {
        return false;
      }
      value = next(value);
    }
    return true;
  }

  @Override
  public double rate() {
    return Math.pow(bitsSet() / ((double) grid.cells() * Long.SIZE), probes);
  }
}
