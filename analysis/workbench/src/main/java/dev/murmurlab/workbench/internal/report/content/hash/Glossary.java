package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.results.Role;
import dev.murmurlab.workbench.internal.results.Timing;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Our own words and rules, as both the page and the terminal explain them. */
public final class Glossary {
  /** How ranks come about. */
  public static final String RANKING =
      ("Rank follows time, with three exceptions. Hashes whose time intervals overlap are tied, and"
              + " a tie goes to one with no constructed collision, then to the first name. promoted"
              + " keeps its place unless another is %.0f%% faster and clear of a tie. A 32-bit hash"
              + " ranks behind every wider one.")
          .formatted(100 * Timing.MARGIN);

  private Glossary() {}

  /** What the roles of these hashes mean, or "" if all are plain candidates. */
  public static String roles(List<VariantResult> variants) {
    return variants.stream()
        .map(VariantResult::role)
        .distinct()
        .sorted()
        .map(Glossary::meaning)
        .collect(joining(" "))
        .strip();
  }

  /** The span of the ranks that a hash ties with, its own included, such as "2–5"; else "". */
  public static String ties(VariantResult variant, List<VariantResult> field) {
    IntSummaryStatistics ranks =
        field.stream()
            .filter(variant::ties)
            .mapToInt(other -> requireNonNull(other.rank()))
            .summaryStatistics();
    return ranks.getCount() > 1 ? ranks.getMin() + "–" + ranks.getMax() : "";
  }

  private static String meaning(Role role) {
    return switch (role) {
      case CANDIDATE -> "";
      case INCUMBENT ->
          "promoted is the hash that GridFilter uses today, the winner of an earlier run.";
      case PEER -> "A peer is another project's hash, shown for comparison; it cannot win.";
      case CONTROL ->
          "A control is an ideal or deliberately bad hash, which shows that the tests work.";
    };
  }
}
