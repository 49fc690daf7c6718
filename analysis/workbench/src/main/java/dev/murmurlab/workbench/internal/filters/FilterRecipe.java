package dev.murmurlab.workbench.internal.filters;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.filter.StaticFilter;
import dev.murmurlab.workbench.internal.io.KeyFile;
import java.io.IOException;
import java.nio.file.Path;

/** How to build a filter from a key file. Making one refuses bad options before any key is read. */
@FunctionalInterface
public interface FilterRecipe {
  /** Builds the filter. */
  MembershipFilter build(KeyFile keys) throws IOException;

  /** A static filter. The keys are read once, and only their hashes are kept. */
  static FilterRecipe ofStatic(double fpp, long seed) {
    StaticFilter.Builder builder = StaticFilter.builder(fpp).seed(seed);
    return keys -> {
      keys.forEach((key, line) -> builder.add(key));
      return builder.build();
    };
  }

  /** A grid filter that can be merged with a saved one. */
  static FilterRecipe like(Path file) {
    return keys -> {
      if (!(FilterFiles.load(file) instanceof GridFilter filter)) {
        throw new IOException(
            FilterFiles.name(file)
                + ": is a static filter, and --like is for filters that are to be merged; use --static");
      }
      if (filter.hasWeakSeed()) {
        throw new IOException(
            FilterFiles.name(file) + ": " + FilterInfo.weakSeedWarning(filter.seed()));
      }
      filter.clear();
      keys.forEach((key, line) -> filter.add(key));
      return filter;
    };
  }
}
