package dev.murmurlab.workbench.internal.filters;

import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the user chose of a new filter's hash.
 *
 * @param number the promoted hash, or null for the latest
 * @param seed its seed, or null for the default
 */
public record HashChoice(@Nullable Integer number, @Nullable Long seed) {
  /** Gives the choices to two methods of a builder, and returns the builder. */
  <B> B applyTo(B builder, IntFunction<B> setHash, LongFunction<B> setSeed) {
    B hashed = number == null ? builder : setHash.apply(number);
    return seed == null ? hashed : setSeed.apply(seed);
  }
}
