package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.base.Preconditions;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of {@code murmurlab pair}.
 *
 * @param provenance how the run came about
 * @param conclusion what the pairs come to
 * @param budget the hash calls allowed for each hash
 * @param failAbove log₂ of the share of seeds above which a pair fails its hash; null for no limit
 * @param pairs each hash's pair, in the order in which the hashes were named
 */
public record PairRun(
    @JsonUnwrapped Provenance provenance,
    String conclusion,
    long budget,
    @Nullable Double failAbove,
    List<WorstPair> pairs)
    implements RunResults {
  public PairRun {
    Preconditions.checkArgument(!pairs.isEmpty(), "a run has no pairs");
  }

  /** The verdict on one hash. Without a limit, a pair is a measurement and no failure. */
  public Outcome outcome(WorstPair pair) {
    if (pair.error() != null) {
      return Outcome.ERROR;
    }
    return failAbove != null && pair.log2RateOrLeast() > failAbove ? Outcome.FAIL : Outcome.PASS;
  }

  @Override
  public Outcome outcome() {
    return pairs.stream().map(this::outcome).max(Comparator.naturalOrder()).orElseThrow();
  }
}
