package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;

/** What {@code filter info} reports. The names are its JSON fields. */
public record FilterInfo(
    Layout layout,
    int rows,
    int columns,
    int probes,
    long bits,
    String hash,
    long seed,
    long capacity,
    double targetFpp,
    long bitsSet,
    long approximateCount,
    double currentFpp,
    boolean overCapacity) {

  /** Measures a filter. */
  public static FilterInfo of(GridFilter filter) {
    return new FilterInfo(
        filter.layout(),
        filter.rows(),
        filter.columns(),
        filter.probes(),
        filter.bitSize(),
        filter.hashId(),
        filter.seed(),
        filter.capacity(),
        filter.targetFpp(),
        filter.bitsSet(),
        filter.approximateCount(),
        filter.currentFpp(),
        filter.isOverCapacity());
  }

  /** The number of keys in words, as a saturated filter has no estimate. */
  public String keysInWords() {
    return approximateCount == Long.MAX_VALUE
        ? "too many keys to estimate"
        : "about %,d keys".formatted(approximateCount);
  }
}
