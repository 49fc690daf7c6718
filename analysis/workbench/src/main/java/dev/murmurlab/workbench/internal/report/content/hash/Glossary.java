package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;

/** Our own words and rules, as both the page and the terminal explain them. */
public final class Glossary {
  /** How ranks come about. */
  public static final String RANKING =
      ("Rank follows time, with three exceptions. Hashes whose time intervals overlap are tied, and a"
              + " tie goes to the sounder: by constructed weaknesses, then by the worst pair, and else to the first entered. promoted"
              + " keeps its place unless another is clearly %.0f%% faster, or as fast and sounder. Only a"
              + " 64-bit hash can be promoted, so those of other widths rank behind.")
          .formatted(100 * Timing.MARGIN);

  /** What the figure for strength means. */
  public static final String STRENGTH =
      "Strength is log₂ of the samples that it takes to tell a hash from an ideal one, so each step of 1"
          + " is twice the samples. ≥ marks a lower bound: nothing failed as far as the tests went.";

  /** What the mark of {@link #verdict} means. */
  public static final String WEAKNESS =
      "† marks a pass with a constructed weakness: a seed or keys, solved for from the definition, that no sample would find.";

  private Glossary() {}

  /** A hash's verdict, which is never a bare "pass" if a weakness was constructed. */
  public static String verdict(VariantResult variant) {
    return Format.word(variant.verdict()) + (isWeakPass(variant) ? "†" : "");
  }

  /** Such as ", with 2 constructed weaknesses", or "". */
  public static String weaknessCount(VariantResult variant) {
    int count = variant.weaknesses().size();
    return count == 0
        ? ""
        : ", with " + Format.count(count, "constructed weakness", "constructed weaknesses");
  }

  /** Whether a hash passed, and has a constructed weakness. */
  public static boolean isWeakPass(VariantResult variant) {
    return variant.verdict() == Outcome.PASS && !variant.weaknesses().isEmpty();
  }

  /** What to call the members of a field: "hashes", "mixers" or "hashes and mixers". */
  public static String plural(List<VariantResult> field) {
    long mixers = field.stream().filter(VariantResult::isMixer).count();
    return mixers == 0 ? "hashes" : mixers == field.size() ? "mixers" : "hashes and mixers";
  }

  /** What to call any one of them, which is "mixer" only if all are. */
  public static String singular(List<VariantResult> field) {
    return field.stream().allMatch(VariantResult::isMixer) ? "mixer" : "hash";
  }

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

  /** The ranks that a hash ties with, its own included, such as "2–5" or "1, 2, 7"; else "". */
  public static String ties(VariantResult variant, List<VariantResult> field) {
    List<Integer> ranks =
        field.stream()
            .filter(variant::ties)
            .map(other -> requireNonNull(other.rank()))
            .sorted()
            .toList();
    if (ranks.size() < 2) {
      return "";
    }
    int last = ranks.get(ranks.size() - 1);
    return last - ranks.get(0) < ranks.size()
        ? ranks.get(0) + "–" + last
        : ranks.stream().map(Object::toString).collect(joining(", "));
  }

  private static String meaning(Role role) {
    return switch (role) {
      case CANDIDATE -> "";
      case INCUMBENT ->
          "promoted is the hash that our filters used when this ran, the winner of an earlier run.";
      case PEER -> "A peer is another project's hash, shown for comparison; it cannot win.";
      case CONTROL ->
          "A control is an ideal or deliberately bad hash, which shows that the tests work.";
    };
  }
}
