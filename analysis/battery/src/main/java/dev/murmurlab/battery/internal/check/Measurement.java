package dev.murmurlab.battery.internal.check;

import dev.murmurlab.battery.internal.stats.Tails;
import org.jspecify.annotations.Nullable;

/**
 * What a check measured, before it is judged or put into words. The numbers are those of a finding.
 *
 * @param samples zero if there was too little to measure
 * @param observation what the numbers are of
 * @param picture counts to draw, where the check has any
 * @param othersShare the least share of their samples with which those that it is the worst of
 *     would fail
 */
public record Measurement(
    Check check,
    long samples,
    double observed,
    double expected,
    double effect,
    double log10p,
    Observation observation,
    @Nullable CountMatrix picture,
    double othersShare) {
  /** A measurement that was not picked from among others. */
  public Measurement(
      Check check,
      long samples,
      double observed,
      double expected,
      double effect,
      double log10p,
      Observation observation,
      @Nullable CountMatrix picture) {
    this(check, samples, observed, expected, effect, log10p, observation, picture, 1);
  }

  /** A measurement with no picture. */
  public Measurement(
      Check check,
      long samples,
      double observed,
      double expected,
      double effect,
      double log10p,
      Observation observation) {
    this(check, samples, observed, expected, effect, log10p, observation, null);
  }

  /** Says why nothing could be measured. */
  public static Measurement impossible(Check check, Observation reason) {
    return new Measurement(check, 0, 0, 0, 0, 0, reason);
  }

  /** This measurement, given that it was picked as the worst of {@code tries}. */
  public Measurement asWorstOf(long tries) {
    double corrected = Tails.worstOf((double) tries, log10p);
    return new Measurement(
        check, samples, observed, expected, effect, corrected, observation, picture, othersShare);
  }

  /** This measurement with a picture. */
  public Measurement drawnAs(@Nullable CountMatrix counts) {
    return new Measurement(
        check, samples, observed, expected, effect, log10p, observation, counts, othersShare);
  }

  /** The same numbers, said to be of something else. */
  public Measurement of(Observation other) {
    return new Measurement(
        check, samples, observed, expected, effect, log10p, other, picture, othersShare);
  }

  /** This measurement, given that another would have failed with a share of its samples. */
  Measurement beside(double share) {
    return new Measurement(
        check,
        samples,
        observed,
        expected,
        effect,
        log10p,
        observation,
        picture,
        Math.min(othersShare, share));
  }

  /** For a failure, the share of its key set's samples that would have been enough. */
  public double sufficientShare() {
    return RungEvidence.share(this, othersShare);
  }
}
