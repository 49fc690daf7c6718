package dev.murmurlab.battery.internal.fit.ideal;

import java.util.function.DoubleUnaryOperator;

/** Finds the best of Chernoff's bounds: P(X ≥ t) ≤ exp(K(θ) − θt), for every θ above 0. */
final class ChernoffBound {
  /** Steps of 2^(1/4) lose 1% of the exponent at most. */
  private static final double STEP = Math.pow(2, 0.25);

  private static final int MOST_STEPS = 160;

  private ChernoffBound() {}

  /**
   * The base-10 logarithm of the bound.
   *
   * @param exponent K(θ) − θt, which is convex, so the search ends where it first rises
   * @param deviation X's standard deviation or more, which gives θ its scale
   */
  static double log10p(DoubleUnaryOperator exponent, double deviation) {
    double least = 0;
    double tilt = 0.125 / deviation;
    for (int step = 0; step < MOST_STEPS; step++, tilt *= STEP) {
      double value = exponent.applyAsDouble(tilt);
      if (!(value < least)) {
        break;
      }
      least = value;
    }
    return least / Math.log(10);
  }
}
