package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Strength;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One run at one depth, and the strength that it shows.
 *
 * <p>Each lower rung gives every key set half the samples of the one above. A finding that would
 * have failed with an eighth of its samples thus has a strength of three less than this rung. So
 * all checks are on one scale, and no measured strength is above the bound of a hash that passes.
 *
 * @param depth the doublings of the profile
 * @param samples what the rung is named by: the samples of a large key set
 * @param mostFlips the most flips of one bit that it counts for a hash
 * @param finished whether every trial in scope was run
 */
public record Rung(
    int depth, double samples, double mostFlips, List<JudgedTrial> trials, boolean finished) {
  /** Hashes beyond the width, for one dependent set of bits to have a p-value of 10⁻⁷. */
  private static final int RANK_MARGIN = 24;

  /** A failed finding, with the samples that would have shown it. */
  public record Witness(Finding finding, Measurement measured, double samples) {}

  boolean failed() {
    return trials.stream().anyMatch(JudgedTrial::failed);
  }

  /** The strength of each check that failed, and the bound of each that was judged to the end. */
  public Map<String, Strength> strengths() {
    Map<Check, Strength> byCheck = new EnumMap<>(Check.class);
    for (JudgedTrial trial : trials) {
      for (int i = 0; i < trial.findings().size(); i++) {
        if (finished && trial.findings().get(i).verdict() == Verdict.PASS) {
          byCheck.put(trial.measurements().get(i).check(), new Strength(log2(samples), true));
        }
      }
    }
    witnesses()
        .forEach(
            each ->
                byCheck.put(each.measured().check(), new Strength(log2(each.samples()), false)));
    Map<String, Strength> strengths = new LinkedHashMap<>();
    byCheck.forEach((check, strength) -> strengths.put(check.label(), strength));
    return Collections.unmodifiableMap(strengths);
  }

  /**
   * For each check that failed, the finding that sets its strength: sanity's, then the weakest
   * first.
   */
  public List<Witness> witnesses() {
    List<Witness> failures = new ArrayList<>();
    for (JudgedTrial trial : trials) {
      for (int i = 0; i < trial.findings().size(); i++) {
        if (trial.findings().get(i).verdict() == Verdict.FAIL) {
          Measurement measured = trial.measurements().get(i);
          failures.add(
              new Witness(
                  trial.findings().get(i),
                  measured,
                  Math.min(samples, 1 + needed(trial, measured))));
        }
      }
    }
    failures.sort(
        Comparator.comparing((Witness each) -> each.measured().check() != Check.SANITY)
            .thenComparingDouble(Witness::samples)
            .thenComparingDouble(each -> each.finding().log10p()));
    Map<Check, Witness> weakest = new LinkedHashMap<>();
    failures.forEach(each -> weakest.putIfAbsent(each.measured().check(), each));
    return List.copyOf(weakest.values());
  }

  /** What does not grow with the rungs is counted in its own samples. */
  private double needed(JudgedTrial trial, Measurement measured) {
    if (measured.check() == Check.SANITY) {
      return measured.samples() / Math.max(1, measured.observed() - measured.expected());
    }
    if (measured.observation().subject() instanceof Observation.Rank) {
      return measured.observed() + RANK_MARGIN / (measured.expected() - measured.observed());
    }
    if (measured.observation().subject() instanceof Observation.Flips flips) {
      // A profile may favour some bits with far more flips. Their faults are no grosser for that.
      return measured.sufficientShare() * samples * Math.max(1, flips.reach() / mostFlips);
    }
    boolean given = trial.trial().keys().equals(TrialPlan.USER);
    return measured.sufficientShare() * (given ? trial.samples() : samples);
  }

  /** Two decimals are more than the noise leaves, and the same on every platform. */
  private static double log2(double count) {
    return Math.round(100 * Math.log(Math.max(1, count)) / Math.log(2)) / 100.0;
  }
}
