package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.engine.Shape;
import java.util.function.LongToDoubleFunction;

/**
 * What a filter does under an ideal hash.
 *
 * @param bits the bits or counters that a probe can reach
 * @param bitsSet how many of them a number of keys sets on average
 * @param rate the false-positive rate after a number of keys
 */
public record Theory(long bits, LongToDoubleFunction bitsSet, LongToDoubleFunction rate) {
  /** Bloom's formulas, for probes that fall independently. */
  public static Theory textbook(long bits, int probes) {
    LongToDoubleFunction fill =
        keys -> -Math.expm1((double) keys * probes * Math.log1p(-1.0 / bits));
    return new Theory(
        bits,
        keys -> bits * fill.applyAsDouble(keys),
        keys -> Math.pow(fill.applyAsDouble(keys), probes));
  }

  /** The engine's exact formulas. */
  public static Theory of(Shape shape) {
    return new Theory(shape.bits(), shape::expectedBitsSet, shape::expectedRate);
  }
}
