package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.stats.Tails;
import java.util.function.Supplier;

/**
 * What a check measured, before it is judged. The numbers are those of a {@link Finding}.
 *
 * @param samples zero if there was too little to measure
 * @param account the numbers in plain words
 * @param fault what it would mean if they were not chance
 * @param witness finds the keys or bits that show the fault, which may take a pass over the keys
 */
record Measurement(
    Check check,
    String measure,
    long samples,
    double observed,
    double expected,
    double effect,
    double log10p,
    String account,
    String fault,
    Supplier<String> witness) {

  /** Says why nothing could be measured. */
  static Measurement impossible(Check check, String reason) {
    return new Measurement(check, "none", 0, 0, 0, 0, 0, reason, "", () -> "");
  }

  /** This measurement, given that it was picked as the worst of {@code tries}. */
  Measurement asWorstOf(long tries) {
    double corrected = Tails.worstOf((double) tries, log10p);
    return new Measurement(
        check, measure, samples, observed, expected, effect, corrected, account, fault, witness);
  }
}
