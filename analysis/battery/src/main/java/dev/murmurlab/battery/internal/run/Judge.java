package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.words.Terms;
import dev.murmurlab.battery.internal.words.Wording;
import java.util.List;

/**
 * Turns measurements into verdicts, within one error budget for a whole run.
 *
 * <p>A finding fails at p ≤ 10⁻⁷, after its own correction for the cells and measures that it is
 * the worst of. A run has at most 500 findings, so an ideal hash fails at most 1 run in 20,000:
 * half the promised rate, which leaves room for the tails that are approximations. The line does
 * not depend on what else ran, so a finding keeps its verdict when it is repeated alone.
 */
public final class Judge {
  /** The line. */
  public static final double FAILING_LOG10P = -7;

  private Judge() {}

  static JudgedTrial judge(
      KeySetTrial trial, List<Measurement> measurements, double line, Terms terms) {
    List<Finding> findings =
        measurements.stream().map(each -> judge(trial.keys(), each, line, terms)).toList();
    return new JudgedTrial(trial, measurements, findings);
  }

  private static Finding judge(String keys, Measurement measured, double line, Terms terms) {
    boolean failed = measured.log10p() <= line;
    List<HashInput> inputs = failed ? measured.observation().subject().inputs() : List.of();
    Wording words = Wording.of(measured, inputs, terms);
    Verdict otherwise = measured.samples() == 0 ? Verdict.UNJUDGED : Verdict.PASS;
    return new Finding(
        measured.check().label(),
        keys,
        words.measure(),
        measured.samples(),
        measured.observed(),
        measured.expected(),
        measured.effect(),
        measured.log10p(),
        failed ? Verdict.FAIL : otherwise,
        failed ? words.fault() + ": " + words.account() : words.account(),
        failed ? words.witness().get() : null,
        inputs.isEmpty()
            ? null
            : inputs.stream().map(each -> new Finding.Input(each.hex(), each.seed())).toList(),
        measured.samples() == 0 ? reason(measured.observation()) : null);
  }

  private static Finding.Unjudged reason(Observation seen) {
    if (seen instanceof Observation.Unsuited unsuited) {
      return switch (unsuited) {
        case TOO_NARROW -> Finding.Unjudged.TOO_NARROW;
        case NO_SEED, NO_SEED_TO_FLIP -> Finding.Unjudged.NO_SEED;
      };
    }
    return Finding.Unjudged.TOO_FEW_KEYS;
  }
}
