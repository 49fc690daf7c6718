package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Round;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import dev.murmurlab.workbench.internal.search.population.Dropout;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.ParameterUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A search's running statistics. Its collections are changed in place and stored in the checkpoint.
 * Their size does not grow with the number of candidates.
 *
 * @param rounds the totals of each round
 * @param progress where the best score changed, and the latest state
 * @param values for each dimension, the totals of each group of its values
 * @param used the dimensions that a scored candidate uses; missing from older checkpoints
 * @param dropouts the frontier of those that failed each round; missing from older checkpoints
 */
record SearchStatistics(
    List<Round> rounds,
    List<Progress> progress,
    List<SortedMap<Long, Value>> values,
    @Nullable SortedSet<Integer> used,
    @Nullable List<Dropout> dropouts) {
  SearchStatistics {
    used = used == null ? new TreeSet<>() : used;
    dropouts = dropouts == null ? new ArrayList<>() : dropouts;
  }

  static SearchStatistics empty(List<String> rounds, List<Dimension> dimensions) {
    return new SearchStatistics(
        new ArrayList<>(rounds.stream().map(name -> new Round(name, 0, 0)).toList()),
        new ArrayList<>(),
        dimensions.stream().<SortedMap<Long, Value>>map(each -> new TreeMap<>()).toList(),
        null,
        null);
  }

  List<Dropout> frontiers() {
    return Objects.requireNonNull(dropouts);
  }

  boolean isUsed(int dimension) {
    return Objects.requireNonNull(used).contains(dimension);
  }

  void countRound(int round, int entered, int survived) {
    Round old = rounds.get(round);
    rounds.set(round, new Round(old.name(), old.entered() + entered, old.survived() + survived));
  }

  void countTried(List<Dimension> dimensions, List<Long> point) {
    update(
        dimensions,
        point,
        old -> new Value(old.label(), old.tried() + 1, old.survived(), old.best()));
  }

  void countSurvivor(List<Dimension> dimensions, List<Long> point) {
    update(
        dimensions,
        point,
        old -> new Value(old.label(), old.tried(), old.survived() + 1, old.best()));
  }

  void countFinisher(List<Dimension> dimensions, ScoredPoint member) {
    update(
        dimensions,
        member.point(),
        old ->
            new Value(
                old.label(),
                old.tried(),
                old.survived(),
                Math.min(member.score(), Objects.requireNonNullElse(old.best(), member.score()))));
  }

  /** Notes which of the parameters that nobody has used so far a scored candidate uses. */
  void noteUse(ParameterUse<?> use, ScoredPoint member) {
    SortedSet<Integer> known = Objects.requireNonNull(used);
    for (int i = 0; i < values.size(); i++) {
      if (!known.contains(i) && use.isUsed(member, i)) {
        known.add(i);
      }
    }
  }

  private void update(List<Dimension> dimensions, List<Long> point, UnaryOperator<Value> change) {
    for (int i = 0; i < dimensions.size(); i++) {
      SpacePoints.Group group = SpacePoints.group(dimensions.get(i), point.get(i));
      Value old = values.get(i).getOrDefault(group.index(), new Value(group.label(), 0, 0, null));
      values.get(i).put(group.index(), change.apply(old));
    }
  }

  /** Adds a point to the progress, in place of the last if that one only continued a plateau. */
  void mark(long candidates, double seconds, @Nullable Double best) {
    int last = progress.size() - 1;
    if (last > 0 && Objects.equals(progress.get(last).best(), progress.get(last - 1).best())) {
      progress.remove(last);
    }
    progress.add(new Progress(candidates, seconds, best));
  }
}
