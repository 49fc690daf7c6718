package dev.murmurlab.workbench.internal.results.subject;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a field of candidates came out.
 *
 * @param winner the winner's name; null if nobody qualifies, or nobody was ranked
 * @param conclusion the outcome in words
 * @param tied those whose time cannot be told from the winner's
 * @param variants every candidate's results, ranked ones first
 */
public record Standings(
    @Nullable String winner, String conclusion, List<String> tied, List<VariantResult> variants) {
  /** These standings with newer results for one variant. */
  public Standings with(VariantResult newer) {
    return new Standings(
        winner,
        conclusion,
        tied,
        variants.stream().map(each -> each.name().equals(newer.name()) ? newer : each).toList());
  }
}
