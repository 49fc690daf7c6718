package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.filter.engine.Cells;
import dev.murmurlab.filter.engine.ScatteredShape;

/**
 * robustBF as the paper describes it, on the promoted hash: the engine's scattered layout. It takes
 * a shape directly, because {@code GridFilter} will not build one too small for its rate.
 */
public final class DescribedFilter implements ComparedFilter {
  private static final Hash64 HASH = Hash64.promoted();

  private final ScatteredShape shape;
  private final Cells cells;

  public DescribedFilter(ScatteredShape shape) {
    this.shape = shape;
    this.cells = Cells.allocate(shape, /* singleWriter= */ true);
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    cells.add(HASH.hash(key, offset, length, 0));
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    return cells.contains(HASH.hash(key, offset, length, 0));
  }

  @Override
  public String description() {
    return "%s cells of 64 bits, %d probes, the promoted hash"
        .formatted(shape.grid(), shape.probes());
  }

  @Override
  public long memoryBytes() {
    return shape.bits() / Byte.SIZE;
  }

  @Override
  public long bitsSet() {
    return cells.bitsSet();
  }

  @Override
  public Theory theory() {
    return Theory.of(shape);
  }
}
