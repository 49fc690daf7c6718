package dev.murmurlab.workbench.internal.search;

import com.google.common.collect.Streams;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.search.population.Dropout;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.UnaryOperator;

/**
 * The whole state of a search between two generations.
 *
 * @param schema the version of this format
 * @param settings all that fixes the search's course, by the name that a user knows it under
 * @param candidates how many candidates have been tried
 * @param seconds the time spent on them
 * @param improvedAt the number of candidates at which the parents last got a new best
 * @param parents the best since the last fresh start
 * @param best the best of the whole search
 * @param tally the statistics
 */
record Checkpoint(
    int schema,
    SortedMap<String, String> settings,
    long candidates,
    double seconds,
    long improvedAt,
    List<ScoredPoint> parents,
    List<ScoredPoint> best,
    SearchStatistics tally) {
  static final int SCHEMA = 1;

  /** The value of an option that was not given, or that is newer than the stored checkpoint. */
  static final String UNSET = "none";

  static Checkpoint start(SortedMap<String, String> settings, SearchStatistics tally) {
    return new Checkpoint(SCHEMA, settings, 0, 0, 0, List.of(), List.of(), tally);
  }

  /** The folder's checkpoint if it has one, which must be of this very search; else this one. */
  Checkpoint orStoredIn(Path folder) throws IOException {
    if (!Files.exists(RunFolder.checkpointIn(folder))) {
      return this;
    }
    Checkpoint stored = Json.read(RunFolder.checkpointIn(folder), SCHEMA, Checkpoint.class);
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      String absent = setting.getKey().equals("--score") ? MixerGoal.BY_BIAS : UNSET;
      String before = stored.settings.getOrDefault(setting.getKey(), absent);
      if (!setting.getValue().equals(before)) {
        throw new InputException(
            "%s holds a search with %s %s, not %s; resume it with the same options, or give another --out"
                .formatted(folder, setting.getKey(), before, setting.getValue()));
      }
    }
    return stored;
  }

  /** Refuses a stored state that no search of this space, with so many rounds, could have left. */
  void requireFits(SpacePoints points, int rounds, Path folder) throws IOException {
    if (candidates < 0
        || tally.rounds().size() != rounds
        || tally.values().size() != points.dimensions().size()
        || !Streams.concat(
                parents.stream(), best.stream(), tally.frontiers().stream().map(Dropout::member))
            .map(ScoredPoint::point)
            .allMatch(points::contains)) {
      throw new IOException(
          RunFolder.checkpointIn(folder)
              + ": is damaged: it does not fit the space; delete it to start again");
    }
  }

  /** The same state, whose members compare with new ones even if an earlier release priced them. */
  Checkpoint rescored(UnaryOperator<ScoredPoint> today) {
    UnaryOperator<List<ScoredPoint>> ranked =
        members ->
            members.stream()
                .map(today)
                .sorted(Comparator.comparingDouble(ScoredPoint::score))
                .toList();
    tally
        .frontiers()
        .replaceAll(each -> new Dropout(each.round(), today.apply(each.member()), each.strength()));
    return new Checkpoint(
        schema,
        settings,
        candidates,
        seconds,
        improvedAt,
        ranked.apply(parents),
        ranked.apply(best),
        tally);
  }

  void saveIn(RunFolder folder) throws IOException {
    folder.saveCheckpoint(Json.write(this) + "\n");
  }
}
