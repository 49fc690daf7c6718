package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.words.Wording;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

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

  static JudgedTrial judge(String keys, List<Measurement> measurements) {
    Map<Check, Figures.HeatMap> pictures = new EnumMap<>(Check.class);
    for (Measurement measured : measurements) {
      CountMatrix picture = measured.picture();
      if (picture != null) {
        pictures.put(measured.check(), heatMap(measured, picture));
      }
    }
    return new JudgedTrial(measurements.stream().map(each -> judge(keys, each)).toList(), pictures);
  }

  private static Figures.HeatMap heatMap(Measurement measured, CountMatrix picture) {
    return new Figures.HeatMap(
        Wording.title(measured.observation(), picture),
        picture.counts().size() / picture.columns(),
        picture.columns(),
        picture.samples(),
        picture.expected(),
        picture.deviation(),
        picture.counts());
  }

  private static Finding judge(String keys, Measurement measured) {
    Wording words = Wording.of(measured);
    boolean failed = measured.log10p() <= FAILING_LOG10P;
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
        failed ? words.witness().get() : null);
  }
}
