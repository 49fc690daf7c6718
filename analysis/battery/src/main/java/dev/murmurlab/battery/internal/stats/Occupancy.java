package dev.murmurlab.battery.internal.stats;

/** What happens when keys fall at random into equally likely values. */
public final class Occupancy {
  private Occupancy() {}

  /** The mean of keys minus distinct values. */
  public static double expectedCollisions(long keys, double values) {
    double n = (double) keys;
    if (n > values / 16) {
      return n + values * Math.expm1(n * Math.log1p(-1 / values));
    }
    // The closed form cancels to nothing here. Its binomial expansion does not.
    double sum = 0;
    double term = n * (n - 1) / 2 / values;
    for (int k = 2; Math.abs(term) > sum * 1e-17; k++) {
      sum += term;
      term *= -(n - k) / (k + 1) / values;
    }
    return sum;
  }
}
