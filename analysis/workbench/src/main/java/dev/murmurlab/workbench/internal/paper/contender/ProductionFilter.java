package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.engine.Sizing;
import java.util.Locale;

/** The default {@link GridFilter}, through its public methods. */
public final class ProductionFilter implements ComparedFilter {
  private final GridFilter filter;

  public ProductionFilter(long capacity, double rate) {
    this.filter = GridFilter.create(capacity, rate);
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    filter.add(key, offset, length);
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    return filter.mightContain(key, offset, length);
  }

  @Override
  public String description() {
    return "%d x %d cells, %s, thread-safe, %d probes, the promoted hash"
        .formatted(
            filter.rows(),
            filter.columns(),
            filter.layout().name().toLowerCase(Locale.ROOT),
            filter.probes());
  }

  @Override
  public long memoryBytes() {
    return filter.bitSize() / Byte.SIZE;
  }

  @Override
  public long bitsSet() {
    return filter.bitsSet();
  }

  @Override
  public Theory theory() {
    return Theory.of(new Sizing(filter.capacity(), filter.targetFpp(), false).preferred());
  }
}
