package dev.murmurlab.workbench.internal.search;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.VariantException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Races one batch of points. All run the cheap first round. Those that could then join the parents
 * queue for the costly rounds, which they run in small heats.
 *
 * @param <T> a variant or a mixer
 */
record Generation<T>(
    Race<T> race, List<Dimension> dimensions, Elite parents, Elite best, Tally tally) {
  /** One place in a heat for this many candidates in the batch. */
  private static final int CANDIDATES_A_PLACE = 64;

  private record Runner<T>(T candidate, Member member) {
    Runner<T> scored(double score) {
      return new Runner<>(candidate, new Member(member.point(), member.identity(), score));
    }
  }

  /**
   * {@code exhaustive} runs heats until the queue is empty, for points that will not come again.
   */
  void run(List<List<Long>> points, boolean exhaustive) {
    List<Runner<T>> runners = new ArrayList<>();
    for (List<Long> point : points) {
      tally.countTried(dimensions, point);
      try {
        T candidate = race.at(point);
        runners.add(new Runner<>(candidate, new Member(point, race.identity(candidate), 0)));
      } catch (VariantException e) {
        // Some mixes of valid values are not valid together. Such a point loses the first round.
        tally.countRound(0, 1, 0);
      }
    }
    List<Runner<T>> queue = round(0, runners);
    queue.forEach(runner -> tally.countSurvivor(dimensions, runner.member().point()));
    int places =
        race.rounds().size() == 1 ? points.size() : Math.max(2, points.size() / CANDIDATES_A_PLACE);
    do {
      queue.removeIf(runner -> !parents.admits(runner.member()));
      List<Runner<T>> heat = heat(queue, places, exhaustive);
      queue.removeAll(heat);
      for (int round = 1; round < race.rounds().size(); round++) {
        heat = round(round, heat);
      }
      for (Runner<T> finisher : heat) {
        parents.offer(finisher.member());
        best.offer(finisher.member());
        tally.countFinisher(dimensions, finisher.member());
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
    List<Score> scores =
        race.run(round, runners.stream().map(Runner::candidate).toList(), parents.bestScore());
    List<Runner<T>> survivors = new ArrayList<>();
    for (int i = 0; i < runners.size(); i++) {
      if (scores.get(i).survived()) {
        survivors.add(runners.get(i).scored(scores.get(i).value()));
      }
    }
    tally.countRound(round, runners.size(), survivors.size());
    return survivors;
  }
}
