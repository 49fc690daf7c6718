package dev.murmurlab.workbench.internal.filters;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.filter.DynamicFilter;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;
import dev.murmurlab.filter.MembershipFilter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code filter info} reports. The names are its JSON fields.
 *
 * @param kind grid, static or dynamic
 * @param grid the fields that only a grid filter has
 * @param capacity the number of keys that it was sized for, which a static filter holds exactly. A
 *     dynamic one may have 0
 * @param keyFormat how the keys were read, or null if the file has no record of it
 * @param approximateCount null if every bit is set, which leaves nothing to estimate from
 */
public record FilterInfo(
    String kind,
    @JsonUnwrapped @Nullable GridInfo grid,
    long bits,
    String hash,
    long seed,
    boolean weakSeed,
    @Nullable String keyFormat,
    long capacity,
    double targetFpp,
    @Nullable Long approximateCount,
    double currentFpp,
    boolean overCapacity) {

  /** A grid filter's shape, and how many of its bits are set. */
  public record GridInfo(Layout layout, int rows, int columns, int probes, long bitsSet) {}

  /** Measures a filter. */
  public static FilterInfo of(KeyedFilter keyed) {
    MembershipFilter filter = keyed.filter();
    GridFilter grid = filter instanceof GridFilter it ? it : null;
    long count = filter.approximateCount();
    return new FilterInfo(
        kindOf(filter),
        grid == null
            ? null
            : new GridInfo(
                grid.layout(), grid.rows(), grid.columns(), grid.probes(), grid.bitsSet()),
        filter.bitSize(),
        filter.hashId(),
        filter.seed(),
        filter.hasWeakSeed(),
        keyed.format().map(KeyedFilter::word).orElse(null),
        grid != null
            ? grid.capacity()
            : filter instanceof DynamicFilter dynamic ? dynamic.expectedKeys() : count,
        filter.targetFpp(),
        count == Long.MAX_VALUE ? null : count,
        filter.currentFpp(),
        grid != null && grid.isOverCapacity());
  }

  static String kindOf(MembershipFilter filter) {
    return filter instanceof GridFilter
        ? "grid"
        : filter instanceof DynamicFilter ? "dynamic" : "static";
  }

  /** The number of keys in words, as a saturated filter has no estimate. */
  public String keysInWords() {
    return approximateCount == null
        ? "too many keys to estimate"
        : (grid != null
                ? "about %,d keys"
                : kind.equals("static") ? "%,d distinct keys" : "%,d keys")
            .formatted(approximateCount);
  }

  /** Why the filter does not keep its rate, if it does not. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (overCapacity) {
      warnings.add(
          "the filter is over capacity: it was sized for %,d keys at %.2g, and its false-positive rate is %.2g; build with a larger --capacity"
              .formatted(capacity, targetFpp, currentFpp));
    }
    if (weakSeed) {
      warnings.add(weakSeedWarning(seed));
    }
    return warnings;
  }

  /** Says what a weak seed does, and what to do about it. */
  static String weakSeedWarning(long seed) {
    return ("the filter's seed %d (0x%x) is weak: many keys share a hash, so its false-positive rate can be far"
            + " above the stated one; build it again with another --seed")
        .formatted(seed, seed);
  }
}
