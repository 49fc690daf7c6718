package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a field of candidates came out.
 *
 * @param winner the winner's name; null if nobody qualifies, or nobody was ranked
 * @param conclusion the outcome in words
 * @param tied those whose time cannot be told from the winner's
 * @param variants every candidate's results, ranked ones first
 * @param unranked true if there is no winner because the times were too uncertain; otherwise absent
 * @param pairs the worst pairs that were sought; null in older files
 * @param barred for each hash that passed and broke a requirement, how; null in older files
 */
public record Standings(
    @Nullable String winner,
    String conclusion,
    List<String> tied,
    List<VariantResult> variants,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean unranked,
    @Nullable List<WorstPair> pairs,
    @Nullable Map<String, String> barred) {
  /** Standings that rest on no time and no pair. */
  public Standings(
      @Nullable String winner, String conclusion, List<String> tied, List<VariantResult> variants) {
    this(winner, conclusion, tied, variants, null, List.of(), Map.of());
  }

  /** Whether the machine was too noisy for a winner to be named. */
  public boolean couldNotRank() {
    return Boolean.TRUE.equals(unranked);
  }

  public List<WorstPair> soughtPairs() {
    return pairs == null ? List.of() : pairs;
  }

  public Map<String, String> objections() {
    return barred == null ? Map.of() : barred;
  }

  /** These standings with newer results for one variant. */
  public Standings with(VariantResult newer) {
    return new Standings(
        winner,
        conclusion,
        tied,
        variants.stream().map(each -> each.name().equals(newer.name()) ? newer : each).toList(),
        unranked,
        pairs,
        barred);
  }
}
