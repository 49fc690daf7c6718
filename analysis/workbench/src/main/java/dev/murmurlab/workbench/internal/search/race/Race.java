package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search needs to know about one kind of candidate. Scores never rest on a clock, so a seed
 * fixes the whole search.
 *
 * @param <T> a variant or a mixer
 */
public interface Race<T> {
  /** The candidate at a point; throws a VariantException if the point is not a valid one. */
  T at(List<Long> point);

  /** What the candidate computes. */
  String identity(T candidate);

  /** What a score is. */
  String scoreName();

  /** Whether more of that is better, so that the race, where lower is better, negates it. */
  default boolean negatesScores() {
    return false;
  }

  /** A score as the results give it. */
  default double shown(double score) {
    return negatesScores() ? -score : score;
  }

  /** The rounds' names. Everybody runs the first, and only a few run the costly later ones. */
  List<String> rounds();

  /** How many of the first rounds are cheap enough for all who could join the parents. */
  default int cheapRounds() {
    return 1;
  }

  /** Runs one round. {@code best} is the best score among the parents. */
  List<RoundScore> run(int round, List<Entrant<T>> entrants, double best);

  /** A member from a checkpoint, with the score that it gets today. */
  default ScoredPoint resumed(ScoredPoint stored) {
    return stored;
  }

  /** The rules of evolution that suit what a score costs here. */
  Evolution evolution(SpacePoints points);

  /** Judges the search's best again on fresh samples, since the best of many is partly luck. */
  Finish finish(Finalists finalists) throws IOException;

  /** A candidate, which may be dropped as soon as it is clear that it cannot beat {@code bar}. */
  record Entrant<T>(T candidate, double bar) {}

  /**
   * The finalists, as variants in the standings or as mixers.
   *
   * @param winner the best of them that qualifies, even if the promoted hash beats it
   */
  record Finish(
      Standings standings,
      List<MixerResult> mixers,
      List<FrontierPoint> frontier,
      @Nullable ScoredPoint winner) {
    static Finish empty(String reason) {
      String conclusion = "Nobody qualifies: " + reason + ".";
      return new Finish(
          new Standings(null, conclusion, List.of(), List.of()), List.of(), List.of(), null);
    }
  }
}
