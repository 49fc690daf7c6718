package dev.murmurlab.workbench.internal.search;

import com.google.common.collect.Streams;
import dev.murmurlab.variants.Dimension;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.results.SearchResults.Chosen;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Swaps;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.ParameterUse;
import dev.murmurlab.workbench.internal.search.race.Race;
import dev.murmurlab.workbench.internal.search.race.RoundScore;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says what each parameter did. The search's own counts cannot tell which one mattered, since a
 * child inherits all its parent's values, the idle with the good. So each is also changed alone in
 * the winner, which then runs the cheap rounds again.
 *
 * @param <T> a variant or a mixer
 */
record ParameterEffects<T>(Race<T> race, SpacePoints points, SearchStatistics tally) {
  private static final int SWAPS = 8;

  List<Parameter> of(@Nullable ScoredPoint winner, DoubleConsumer progress) {
    ParameterUse<T> use = new ParameterUse<>(race, points);
    List<RoundScore> own = winner == null ? List.of() : scores(List.of(race.at(winner.point())));
    List<Parameter> parameters = new ArrayList<>();
    for (Dimension dimension : points.dimensions()) {
      int i = parameters.size();
      Chosen chosen = null;
      Swaps swaps = null;
      if (winner != null && use.isUsed(winner, i)) {
        long value = winner.point().get(i);
        chosen = new Chosen(dimension.label(value), SpacePoints.group(dimension, value).label());
        swaps =
            own.isEmpty() || !own.get(0).survived() ? null : swaps(winner.point(), i, own.get(0));
      }
      parameters.add(
          new Parameter(
              dimension.name(), values(i), chosen != null || tally.isUsed(i), chosen, swaps));
      progress.accept((i + 1.0) / points.dimensions().size());
    }
    return parameters;
  }

  /** A list's options all have a row, so that a row's number is the option's place in the file. */
  private List<Value> values(int dimension) {
    SortedMap<Long, Value> values = new TreeMap<>(tally.values().get(dimension));
    if (points.dimensions().get(dimension) instanceof Dimension.Choice choice) {
      for (long i = 0; i < choice.options().size(); i++) {
        values.putIfAbsent(i, new Value(choice.label(i), 0, 0, null));
      }
    }
    return values.values().stream()
        .map(each -> new Value(each.label(), each.tried(), each.survived(), shown(each.best())))
        .toList();
  }

  private @Nullable Double shown(@Nullable Double score) {
    return score == null ? null : race.shown(score);
  }

  private Swaps swaps(List<Long> point, int dimension, RoundScore own) {
    List<T> candidates = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    for (List<Long> other : points.others(point, dimension, SWAPS, new Random(dimension))) {
      try {
        candidates.add(race.at(other));
        labels.add(points.dimensions().get(dimension).label(other.get(dimension)));
      } catch (VariantException notValidTogether) {
        // It is no candidate, so it says nothing of the parameter.
      }
    }
    List<RoundScore> scores = scores(candidates);
    List<Integer> kept =
        IntStream.range(0, scores.size()).filter(i -> scores.get(i).survived()).boxed().toList();
    return new Swaps(
        race.shown(own.value()),
        scores.size(),
        kept.stream().map(i -> race.shown(scores.get(i).value())).toList(),
        kept.stream().map(labels::get).toList());
  }

  /** The cheap rounds, with no bar to beat. */
  private List<RoundScore> scores(List<T> candidates) {
    double noBar = Double.POSITIVE_INFINITY;
    List<Race.Entrant<T>> entrants =
        candidates.stream().map(each -> new Race.Entrant<>(each, noBar)).toList();
    return IntStream.range(0, race.cheapRounds())
        .mapToObj(round -> race.run(round, entrants, noBar))
        .reduce(
            (earlier, later) ->
                Streams.zip(
                        earlier.stream(),
                        later.stream(),
                        (first, next) -> first.survived() ? next : first)
                    .toList())
        .orElseThrow();
  }
}
