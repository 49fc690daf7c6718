package dev.murmurlab.filter.engine;

/**
 * The number of bits that independent trials leave set, where one trial sets any given bit with the
 * same chance. Everything goes through log1p and expm1, as the chance can be as small as 2⁻³⁷.
 */
record BitOccupancy(double bits, double chance) {
  double mean(double trials) {
    return bits * -Math.expm1(logClear(trials));
  }

  double trialsThatSet(long bitsSet) {
    return Math.log1p(-Math.min(1, bitsSet / bits)) / Math.log1p(-chance);
  }

  /** The variance of one bit. */
  double variance(double trials) {
    return Math.exp(logClear(trials)) * -Math.expm1(logClear(trials));
  }

  /** The covariance of two bits that one trial sets together with the chance {@code both}. */
  double covariance(double trials, double both) {
    double logRatio = trials * Math.log1p((both - chance * chance) / ((1 - chance) * (1 - chance)));
    // The larger of the two terms is factored out, so that an overfull filter gives 0 and not NaN.
    double larger = Math.exp(2 * logClear(trials) + Math.max(0, logRatio));
    return Math.copySign(larger * Math.expm1(-Math.abs(logRatio)), logRatio);
  }

  private double logClear(double trials) {
    return trials * Math.log1p(-chance);
  }
}
