package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.run.Rung;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** All that one run of the battery found. Immutable. */
public final class Judgement {
  private static final Comparator<Finding> MOST_TELLING =
      Comparator.comparing((Finding finding) -> !is(finding, Check.SANITY))
          .thenComparingDouble(finding -> is(finding, Check.SANITY) ? 0 : finding.log10p());

  private final List<Finding> findings;
  private final Map<String, Strength> strengths;
  private final List<Finding> witnesses;
  private final int depth;
  private final Figures figures;

  Judgement(Rung rung, Figures figures) {
    findings = rung.trials().stream().flatMap(trial -> trial.findings().stream()).toList();
    strengths = rung.strengths();
    witnesses = rung.witnesses().stream().map(Rung.Witness::finding).toList();
    depth = rung.depth();
    this.figures = figures;
  }

  /** Whether something was judged, and no finding failed. */
  public boolean passed() {
    return judged() && failures().isEmpty();
  }

  /**
   * Whether any finding could be judged. If none could, as with too few keys, the hash has neither
   * passed nor failed.
   */
  public boolean judged() {
    return findings.stream().anyMatch(finding -> finding.verdict() != Verdict.UNJUDGED);
  }

  /** Every finding, in an order that depends only on the profile. */
  public List<Finding> findings() {
    return findings;
  }

  /** The findings that failed: those of the sanity check first, then the least likely first. */
  public List<Finding> failures() {
    return findings.stream()
        .filter(finding -> finding.verdict() == Verdict.FAIL)
        .sorted(MOST_TELLING)
        .toList();
  }

  /**
   * For each check that failed, the finding that set its strength: the sanity check's first, then
   * the weakest first.
   */
  public List<Finding> witnesses() {
    return witnesses;
  }

  /**
   * The lowest strength of any check. It is a lower bound exactly if the hash passed, and is "at
   * least 0" if nothing could be judged.
   */
  public Strength strength() {
    return strengths.values().stream()
        .min(Comparator.comparing(Strength::atLeast).thenComparingDouble(Strength::log2))
        .orElse(new Strength(0, true));
  }

  /**
   * The strength by the name of each check that was judged, all on one scale. A run that was
   * stopped by a failure has only the checks that failed.
   */
  public Map<String, Strength> strengthByCheck() {
    return strengths;
  }

  /**
   * The depth that these findings are from: the battery's own, or the one that a budget reached.
   */
  public int depth() {
    return depth;
  }

  /** The material for pictures. */
  public Figures figures() {
    return figures;
  }

  @Override
  public String toString() {
    if (!judged()) {
      return "none of " + findings.size() + " findings could be judged";
    }
    List<Finding> failures = failures();
    return failures.isEmpty()
        ? "no failure in " + findings.size() + " findings"
        : failures.size() + " of " + findings.size() + " findings failed: " + failures.get(0);
  }

  private static boolean is(Finding finding, Check check) {
    return finding.check().equals(check.label());
  }
}
