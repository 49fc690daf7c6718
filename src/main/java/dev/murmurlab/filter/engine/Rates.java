package dev.murmurlab.filter.engine;

/** The sums that the false-positive formulas of both layouts share. */
final class Rates {
  /** Past this many probes a bit, a filter's rate is 1 to a double's precision. */
  static final int SATURATION = 48;

  private Rates() {}

  /** Returns the chance that an absent key has the very same 64-bit hash as one of the keys. */
  static double floor(long keys) {
    return keys * 0x1p-64;
  }

  /** Adds the floor to a rate that was worked out for keys with distinct hashes. */
  static double withFloor(double rate, long keys) {
    return Math.min(1, rate + floor(keys) * (1 - rate));
  }

  /** Returns a length for {@link #binomialMean}'s values that leaves a negligible tail out. */
  static int terms(double trials, double chance, int margin) {
    double mean = trials * chance;
    return (int) Math.min(trials, mean + 12 * Math.sqrt(mean) + margin) + 1;
  }

  /** Returns the mean of {@code values[X]} for a binomial X. */
  static double binomialMean(double trials, double chance, double[] values) {
    // Weights are relative to the mode's, since the chance of zero successes can underflow.
    int mode = (int) Math.min(values.length - 1, trials * chance);
    double odds = chance / (1 - chance);
    double total = 1;
    double sum = values[mode];
    double weight = 1;
    for (int x = mode + 1; x < values.length; x++) {
      weight *= (trials - x + 1) / x * odds;
      total += weight;
      sum += weight * values[x];
    }
    weight = 1;
    for (int x = mode - 1; x >= 0; x--) {
      weight *= (x + 1) / ((trials - x) * odds);
      total += weight;
      sum += weight * values[x];
    }
    return sum / total;
  }
}
