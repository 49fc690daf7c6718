package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.BiasRace;
import dev.murmurlab.workbench.internal.search.race.Finalists;
import dev.murmurlab.workbench.internal.search.race.MixerLocator;
import dev.murmurlab.workbench.internal.search.race.Race;
import dev.murmurlab.workbench.internal.search.race.StrengthRace;
import dev.murmurlab.workbench.internal.search.race.VariantRace;
import dev.murmurlab.workbench.internal.selection.Criteria;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A whole search: explores a space, or resumes doing so, and then judges the finalists.
 *
 * @param file what to search
 * @param goal where a search of mixers starts, and what it scores by
 * @param criteria what a search of variants asks of them
 * @param batch the candidates in a generation
 */
public record Search(SpaceFile file, MixerGoal goal, Criteria criteria, int batch) {
  private static final int DIGEST_DIGITS = 12;
  private static final int SWEPT_DIMENSIONS = 2;

  /** The finalists' standings, and how the search went. */
  public record Result(Standings standings, SearchResults search) {}

  /** Refuses a start that the space does not hold. */
  public Search {
    start(file.space(), goal.from());
  }

  /** Searches until the budget is spent. The folder takes the checkpoint and finalists' files. */
  public Result run(Budget budget, Lab lab, RunFolder folder) throws IOException {
    return run(race(lab, folder), budget, lab, folder);
  }

  private Race<?> race(Lab lab, RunFolder folder) {
    Space space = file.space();
    if (!space.isMixerSpace()) {
      return new VariantRace(space, lab, criteria, folder);
    }
    Integer depth = goal.strengthDepth();
    return depth == null
        ? new BiasRace(space, goal.from(), lab)
        : new StrengthRace(space, goal.from(), depth, lab);
  }

  private <T> Result run(Race<T> race, Budget budget, Lab lab, RunFolder folder)
      throws IOException {
    SpacePoints points = new SpacePoints(file.space().dimensions());
    String digest = SpaceDigest.of(race, points, lab.progress().stage("Reading the space"));
    Checkpoint first =
        Checkpoint.start(
                settings(digest, lab), SearchStatistics.empty(race.rounds(), points.dimensions()))
            .orStoredIn(folder.path());
    Explorer explorer =
        new Explorer(
            race,
            points,
            start(file.space(), goal.from()),
            batch,
            done -> lab.freshSeed("generation " + done));
    String stage =
        first.candidates() == 0
            ? "Searching"
            : "Resuming after " + first.candidates() + " candidates";
    Checkpoint end = explorer.run(first, budget, folder, lab.progress().stage(stage));

    Race.Finish finish =
        race.finish(new Finalists(end.best(), end.tally().frontiers(), end.candidates()));
    return new Result(
        finish.standings(),
        new SearchResults(
            file.space().name(),
            file.text(),
            explorer.enumerates() ? "enumeration" : "evolution",
            race.scoreName(),
            end.candidates(),
            end.seconds(),
            end.tally().rounds(),
            end.tally().progress().stream().map(step -> shown(step, race)).toList(),
            new ParameterEffects<>(race, points, end.tally())
                .of(finish.winner(), lab.progress().stage("Changing one value at a time")),
            finish.mixers(),
            finish.frontier(),
            race.negatesScores(),
            points.isListable() && points.dimensions().size() <= SWEPT_DIMENSIONS
                ? Shell.join(List.of("murmurlab", "sweep", file.argument()))
                : null,
            Optional.ofNullable(goal.from())
                .map(
                    mixer ->
                        goal.strengthDepth() == null
                            ? mixer.toString()
                            : Candidate.of(mixer).name())
                .orElse(null)));
  }

  private static Progress shown(Progress step, Race<?> race) {
    Double best = step.best();
    return best == null ? step : new Progress(step.candidates(), step.seconds(), race.shown(best));
  }

  private static Optional<List<Long>> start(Space space, @Nullable Mixer from) {
    return Optional.ofNullable(from).map(mixer -> new MixerLocator(space, mixer).point());
  }

  /** All that fixes the search's course. */
  private SortedMap<String, String> settings(String digest, Lab lab) {
    SortedMap<String, String> settings = new TreeMap<>();
    settings.put("space", digest.substring(0, DIGEST_DIGITS));
    settings.put("--seed", Long.toString(lab.seed()));
    settings.put("--batch", Integer.toString(batch));
    if (file.space().isMixerSpace()) {
      settings.put("--from", Objects.toString(goal.from(), Checkpoint.UNSET));
      settings.put("--score", goal.score());
      return settings;
    }
    // The budget for pairs is the final's alone, so it may change when a search is resumed.
    for (String option : List.of("--lengths", "--max-weaknesses", "--max-pair-rate")) {
      settings.put(option, criteria.options().getOrDefault(option, Checkpoint.UNSET));
    }
    LoadedKeys keys = lab.keys();
    settings.put("--hash-seed", Objects.toString(lab.hashSeed(), Checkpoint.UNSET));
    settings.put("--profile", Lab.nameOf(lab.profile()));
    settings.put(
        "--keys", keys == null ? Checkpoint.UNSET : keys.digest().substring(0, DIGEST_DIGITS));
    return settings;
  }
}
