package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.DynamicFilter;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.StaticFilter;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** How to build a filter from a key file. Making one refuses bad options before any key is read. */
@FunctionalInterface
public interface FilterRecipe {
  /** Builds the filter. */
  KeyedFilter build(KeyFile keys) throws IOException;

  /** A static filter. The keys are read once, and only their hashes are kept. */
  static FilterRecipe ofStatic(double fpp, HashChoice hash) {
    StaticFilter.Builder builder = InputException.ifRefused(() -> StaticFilter.builder(fpp));
    InputException.ifRefused(() -> hash.applyTo(builder, builder::hash, builder::seed));
    return keys -> {
      keys.forEach((key, line) -> builder.add(key));
      return new KeyedFilter(builder.build(), keys.format());
    };
  }

  /** A dynamic filter, which grows from nothing if no keys are expected. */
  static FilterRecipe ofDynamic(long expectedKeys, double fpp, HashChoice hash) {
    DynamicFilter.Builder builder =
        InputException.ifRefused(() -> DynamicFilter.builder(expectedKeys, fpp));
    DynamicFilter filter =
        InputException.ifRefused(() -> hash.applyTo(builder, builder::hash, builder::seed).build());
    return keys -> {
      FilterChange.fill(filter, keys);
      return new KeyedFilter(filter, keys.format());
    };
  }

  /**
   * A grid filter that can be merged with a saved one.
   *
   * @param given the key format, if the user named one
   */
  static FilterRecipe like(Path file, Optional<KeyFormat> given) {
    return keys -> {
      KeyedFilter saved = FilterFiles.load(file, given);
      if (!(saved.filter() instanceof GridFilter filter)) {
        throw new IOException(
            "%s: is a %s filter, and --like is for filters that are to be merged; use --%<s"
                .formatted(FilterFiles.name(file), FilterInfo.kindOf(saved.filter())));
      }
      if (filter.hasWeakSeed()) {
        throw new IOException(
            FilterFiles.name(file) + ": " + FilterInfo.weakSeedWarning(filter.seed()));
      }
      filter.clear();
      keys.withFormat(saved.formatOrText()).forEach((key, line) -> filter.add(key));
      return saved;
    };
  }
}
