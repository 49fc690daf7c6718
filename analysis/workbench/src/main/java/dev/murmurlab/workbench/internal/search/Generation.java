package dev.murmurlab.workbench.internal.search;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.search.population.Dropout;
import dev.murmurlab.workbench.internal.search.population.Elite;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.ParameterUse;
import dev.murmurlab.workbench.internal.search.race.Race;
import dev.murmurlab.workbench.internal.search.race.RoundScore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Races one batch of points. All run the cheap first round. Those that could then join the parents
 * queue for the costly rounds, which they run in small groups, called heats.
 *
 * @param <T> a variant or a mixer
 */
record Generation<T>(
    Race<T> race, SpacePoints space, Elite parents, Elite best, SearchStatistics tally) {
  /** One place in a heat for this many candidates in the batch. */
  private static final int CANDIDATES_A_PLACE = 64;

  /** Equal to no score, so that a candidate has no twins before its first round. */
  private static final double UNSCORED = Double.NaN;

  private record Runner<T>(T candidate, ScoredPoint member) {
    Runner<T> scored(double score) {
      return new Runner<>(candidate, new ScoredPoint(member.point(), member.identity(), score));
    }
  }

  /**
   * {@code exhaustive} queues every survivor and runs them all, for points that will not come
   * again.
   */
  void run(List<List<Long>> points, boolean exhaustive) {
    List<Runner<T>> runners = new ArrayList<>();
    for (List<Long> point : points) {
      tally.countTried(space.dimensions(), point);
      try {
        T candidate = race.at(point);
        runners.add(
            new Runner<>(candidate, new ScoredPoint(point, race.identity(candidate), UNSCORED)));
      } catch (VariantException e) {
        // Some mixes of valid values are not valid together. Such a point loses the first round.
        tally.countRound(0, 1, 0);
      }
    }
    List<Runner<T>> queue = round(0, runners);
    queue.forEach(runner -> tally.countSurvivor(space.dimensions(), runner.member().point()));
    for (int round = 1; round < race.cheapRounds(); round++) {
      queue.removeIf(runner -> !exhaustive && !parents.admits(runner.member()));
      queue = round(round, queue);
    }
    int places =
        race.rounds().size() == 1 ? points.size() : Math.max(2, points.size() / CANDIDATES_A_PLACE);
    do {
      queue.removeIf(runner -> !exhaustive && !parents.admits(runner.member()));
      List<Runner<T>> heat = heat(queue, places, exhaustive);
      queue.removeAll(heat);
      for (int round = race.cheapRounds(); round < race.rounds().size(); round++) {
        heat = round(round, heat);
      }
      for (Runner<T> finisher : heat) {
        parents.offer(finisher.member());
        best.offer(finisher.member());
        tally.countFinisher(space.dimensions(), finisher.member());
        tally.noteUse(new ParameterUse<>(race, space), finisher.member());
      }
    } while (exhaustive && !queue.isEmpty());
  }

  /**
   * Half the places go to the best scores and half by order of arrival. The cheapest hashes are the
   * likeliest to fail later, and would otherwise keep the sound ones from ever being tried.
   */
  private List<Runner<T>> heat(List<Runner<T>> queue, int places, boolean byScoreAlone) {
    Stream<Runner<T>> byScore =
        queue.stream()
            .sorted(comparingDouble(runner -> runner.member().score()))
            .limit(byScoreAlone ? places : places / 2);
    return Stream.concat(byScore, queue.stream()).distinct().limit(places).toList();
  }

  private List<Runner<T>> round(int round, List<Runner<T>> runners) {
    List<Race.Entrant<T>> entrants =
        runners.stream()
            .map(runner -> new Race.Entrant<>(runner.candidate(), parents.barFor(runner.member())))
            .toList();
    List<RoundScore> scores = race.run(round, entrants, parents.bestScore());
    List<Runner<T>> survivors = new ArrayList<>();
    for (int i = 0; i < runners.size(); i++) {
      RoundScore score = scores.get(i);
      Runner<T> runner = runners.get(i).scored(score.value());
      if (score.survived()) {
        survivors.add(runner);
      } else if (score.strength() != null) {
        new Dropout(round, runner.member(), score.strength()).join(tally.frontiers());
      }
    }
    tally.countRound(round, runners.size(), survivors.size());
    return survivors;
  }
}
