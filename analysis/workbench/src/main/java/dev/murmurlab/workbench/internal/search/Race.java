package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.Standings;
import java.io.IOException;
import java.util.List;

/**
 * What a search needs to know about one kind of candidate. Scores never rest on a clock, so a seed
 * fixes the whole search.
 *
 * @param <T> a variant or a mixer
 */
interface Race<T> {
  /** The candidate at a point; throws a VariantException if the point is not a valid one. */
  T at(List<Long> point);

  /** What the candidate computes. */
  String identity(T candidate);

  /** What a score is. */
  String scoreName();

  /** The rounds' names. Everybody runs the first, and only a few run the costly later ones. */
  List<String> rounds();

  /**
   * Runs one round. A candidate that cannot come near the {@code best} score may be dropped at
   * once.
   */
  List<Score> run(int round, List<T> candidates, double best);

  /** How many candidates may bring no better score before the search starts afresh. */
  long patience();

  /** Judges the search's best again on fresh samples, since the best of many is partly luck. */
  Finish finish(List<List<Long>> finalists) throws IOException;

  /** The winner, with the finalists as variants in the standings or as mixers. */
  record Finish(Standings standings, List<MixerResult> mixers) {
    static Finish empty(String reason) {
      String conclusion = "Nobody qualifies: " + reason + ".";
      return new Finish(new Standings(null, conclusion, List.of(), List.of()), List.of());
    }
  }
}
