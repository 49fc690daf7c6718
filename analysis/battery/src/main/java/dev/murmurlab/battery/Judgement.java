package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.run.JudgedTrial;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one run of the battery found. Immutable. */
public final class Judgement {
  private static final Comparator<Finding> MOST_TELLING =
      Comparator.comparing((Finding finding) -> !is(finding, Check.SANITY))
          .thenComparingDouble(finding -> is(finding, Check.SANITY) ? 0 : finding.log10p());

  private final List<Finding> findings;
  private final Figures figures;

  Judgement(List<JudgedTrial> outcomes) {
    findings = outcomes.stream().flatMap(outcome -> outcome.findings().stream()).toList();
    figures =
        new Figures(
            worstPicture(outcomes, Check.AVALANCHE),
            worstPicture(outcomes, Check.INDEPENDENCE),
            worstPicture(outcomes, Check.DISTRIBUTION),
            findings.stream()
                .filter(f -> is(f, Check.COLLISIONS) && f.verdict() != Verdict.UNJUDGED)
                .map(
                    f ->
                        new Figures.Collisions(
                            f.keys(), f.measure(), (long) f.observed(), f.expected()))
                .toList());
  }

  /** Whether no finding failed. Findings that could not be judged do not count against a hash. */
  public boolean passed() {
    return failures().isEmpty();
  }

  /**
   * Whether any finding could be judged. If none could, as with too few keys, {@link #passed} says
   * nothing about the hash.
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

  /** Among passes the worst is only noise, so sound hashes all show the first key set. */
  private static Figures.@Nullable HeatMap worstPicture(List<JudgedTrial> outcomes, Check check) {
    Figures.HeatMap worst = null;
    double lowest = Double.POSITIVE_INFINITY;
    for (JudgedTrial outcome : outcomes) {
      Figures.HeatMap picture = outcome.pictures().get(check);
      for (Finding finding : outcome.findings()) {
        double log10p = finding.verdict() == Verdict.FAIL ? finding.log10p() : 0;
        if (picture != null && is(finding, check) && log10p < lowest) {
          worst = picture;
          lowest = log10p;
        }
      }
    }
    return worst;
  }
}
