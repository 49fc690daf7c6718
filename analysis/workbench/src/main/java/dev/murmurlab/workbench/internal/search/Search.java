package dev.murmurlab.workbench.internal.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.murmurlab.variants.Space;
import dev.murmurlab.variants.VariantException;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.Standings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A whole search: explores a space, or resumes doing so, and then judges the finalists.
 *
 * @param file what to search
 * @param lab the conditions
 * @param batch the candidates in a generation
 * @param folder the run's folder, for the checkpoint and the finalists' files
 */
public record Search(SpaceFile file, Lab lab, int batch, RunFolder folder) {
  private static final int POINTS_PROBED = 256;
  private static final int DIGEST_DIGITS = 12;

  /** The finalists' standings, and how the search went. */
  public record Result(Standings standings, SearchResults search) {}

  /** Searches until the budget is spent. */
  public Result run(Budget budget) throws IOException {
    Space space = file.space();
    Race<?> race =
        space.isMixerSpace() ? new MixerRace(space, lab) : new VariantRace(space, lab, folder);
    Points points = new Points(space.dimensions());
    Explorer explorer =
        new Explorer(race, points, batch, done -> lab.freshSeed("generation " + done));
    Checkpoint start =
        Checkpoint.start(settings(race, points), Tally.empty(race.rounds(), points.dimensions()))
            .orStoredIn(folder.path());
    String stage =
        start.candidates() == 0
            ? "Searching"
            : "Resuming after " + start.candidates() + " candidates";
    Checkpoint end = explorer.run(start, budget, folder, lab.progress().stage(stage));

    Race.Finish finish = race.finish(end.best().stream().map(Member::point).toList());
    return new Result(
        finish.standings(),
        new SearchResults(
            space.name(),
            file.text(),
            explorer.enumerates() ? "enumeration" : "evolution",
            race.scoreName(),
            end.candidates(),
            end.seconds(),
            end.tally().rounds(),
            end.tally().progress(),
            end.tally().parameters(points.dimensions()),
            finish.mixers()));
  }

  private SortedMap<String, String> settings(Race<?> race, Points points) {
    LoadedKeys keys = lab.keys();
    SortedMap<String, String> settings = new TreeMap<>();
    settings.put("space", digest(race, points));
    settings.put("--seed", Long.toString(lab.seed()));
    settings.put("--hash-seed", Objects.toString(lab.hashSeed(), "none"));
    settings.put("--profile", Lab.nameOf(lab.profile()));
    settings.put("--batch", Integer.toString(batch));
    settings.put("--keys", keys == null ? "none" : keys.digest().substring(0, DIGEST_DIGITS));
    return settings;
  }

  /**
   * Knows a space by what it computes at fixed points, so a new comment lets a search resume and a
   * changed parent file does not. A space with no valid point among them is refused.
   */
  private static <T> String digest(Race<T> race, Points points) {
    Hasher digest = Hashing.sha256().newHasher();
    Random random = new Random(0);
    List<VariantException> refusals = new ArrayList<>();
    for (int i = 0; i < POINTS_PROBED; i++) {
      try {
        digest.putString(race.identity(race.at(points.random(random))), UTF_8);
      } catch (VariantException e) {
        refusals.add(e);
      }
    }
    if (refusals.size() == POINTS_PROBED) {
      throw refusals.get(0);
    }
    return digest.hash().toString().substring(0, DIGEST_DIGITS);
  }
}
