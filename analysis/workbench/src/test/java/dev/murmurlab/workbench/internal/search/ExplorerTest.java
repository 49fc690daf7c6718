package dev.murmurlab.workbench.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SearchResults.Chosen;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Round;
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.Finalists;
import dev.murmurlab.workbench.internal.search.race.Race;
import dev.murmurlab.workbench.internal.search.race.RoundScore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search's logic, on a landscape whose best point is known. */
class ExplorerTest {
  private static final long TARGET = 0x7feb352dL;
  private static final SpacePoints LARGE =
      new SpacePoints(
          List.of(new Dimension.Constant("m", 32, true), new Dimension.Range("r", 1, 31)));
  private static final SpacePoints SMALL =
      new SpacePoints(
          List.of(
              new Dimension.Choice("m", List.of("a", "b", "c")), new Dimension.Range("r", 1, 31)));

  @TempDir Path folder;

  @Test
  void evolutionFindsOnePointAmongBillions() throws IOException {
    Checkpoint end = explore(LARGE, new Distance(), "4000", folder);
    assertThat(end.best().get(0).point()).containsExactly(TARGET, 16L);
    assertThat(end.tally().progress()).hasSizeLessThan(40);
  }

  @Test
  void aSmallSpaceIsTriedOncePointByPoint() throws IOException {
    Distance race = new Distance();
    assertThat(explore(SMALL, race, "1h", folder).candidates()).isEqualTo(93);
    assertThat(race.seen).hasSize(93).doesNotHaveDuplicates();
  }

  @Test
  void aResumedSearchEqualsAnUnbrokenOneAndRedoesOneGeneration() throws IOException {
    Checkpoint unbroken = explore(LARGE, new Distance(), "500", folder.resolve("unbroken"));
    explore(LARGE, new Distance(), "210", folder);
    Distance race = new Distance();
    Checkpoint resumed = explore(LARGE, race, "500", folder);
    assertThat(race.seen).hasSize(500 - 192);
    assertThat(resumed.best()).isEqualTo(unbroken.best());
    assertThat(resumed.tally().values()).isEqualTo(unbroken.tally().values());
    assertThat(resumed.tally().rounds()).isEqualTo(unbroken.tally().rounds());
  }

  @Test
  void theFrontierHoldsTheStrongestFailureAtEachCostAndSurvivesAResume() throws IOException {
    explore(SMALL, new Failing(), "32", folder);
    Checkpoint end = explore(SMALL, new Failing(), "1h", folder);

    assertThat(end.tally().frontiers())
        .extracting(each -> each.member().point())
        .containsExactlyInAnyOrder(List.of(0L, 16L), List.of(2L, 16L));
    assertThat(explore(SMALL, new Failing(), "1h", folder).tally().frontiers())
        .as("read back, with nothing left to try")
        .isEqualTo(end.tally().frontiers());
  }

  @Test
  void eachParameterIsChangedAloneInTheWinner() {
    ScoredPoint winner = new ScoredPoint(List.of(1L, 16L), "[1, 16]", 0);
    SearchStatistics none = SearchStatistics.empty(List.of(), SMALL.dimensions());

    List<Parameter> effects =
        new ParameterEffects<>(new Distance(), SMALL, none).of(winner, done -> {});

    // The target has 21 ones and ends in 01.
    assertThat(effects.get(0).swaps().own()).isEqualTo(20);
    assertThat(effects.get(0).swaps().scores()).containsExactlyInAnyOrder(21.0, 22.0);
    assertThat(effects.get(1).swaps().scores()).hasSize(8).allMatch(score -> score > 20);
  }

  @Test
  void anotherSearchsFolderIsRefused() throws IOException {
    explore(LARGE, new Distance(), "32", folder);
    Checkpoint other =
        Checkpoint.start(
            new TreeMap<>(Map.of("--seed", "2")), SearchStatistics.empty(List.of(), List.of()));
    assertThatThrownBy(() -> other.orStoredIn(folder)).hasMessageContaining("--seed 1, not 2");
  }

  @Test
  void aCheckpointThatDoesNotFitTheSpaceIsNamed() throws IOException {
    explore(LARGE, new Distance(), "32", folder);
    assertThatThrownBy(() -> explore(SMALL, new Distance(), "64", folder))
        .hasMessageContainingAll("checkpoint.json", "does not fit the space");
  }

  @Test
  void inAnEnumerationEverySurvivorRunsTheLaterRounds() throws IOException {
    Checkpoint end = explore(SMALL, new Distance(List.of("first", "second")), "1h", folder);

    assertThat(end.tally().rounds())
        .containsExactly(new Round("first", 93, 93), new Round("second", 93, 93));
  }

  @Test
  void theResultsSayWhichParametersAreUsedAndWhatTheWinnerHas() throws IOException {
    SpacePoints points =
        new SpacePoints(
            List.of(
                new Dimension.Constant("m", 32, true),
                new Dimension.Range("r", 1, 31),
                new Dimension.Range("idle", 1, 31)));
    Distance race = new Distance();
    Checkpoint end = explore(points, race, "4000", folder);

    assertThat(new ParameterEffects<>(race, points, end.tally()).of(end.best().get(0), done -> {}))
        .extracting(Parameter::name, Parameter::used, Parameter::winner)
        .containsExactly(
            tuple("m", true, new Chosen("0x7feb352d", "21 ones")),
            tuple("r", true, new Chosen("16", "16")),
            tuple("idle", false, null));
  }

  private static Checkpoint explore(SpacePoints points, Distance race, String budget, Path folder)
      throws IOException {
    Checkpoint start =
        Checkpoint.start(
            new TreeMap<>(Map.of("--seed", "1")),
            SearchStatistics.empty(race.rounds(), points.dimensions()));
    try (RunFolder open = RunFolder.open(folder, List.of())) {
      return new Explorer(race, points, Optional.empty(), 32, done -> 7919 * done + 1)
          .run(start.orStoredIn(folder), Budget.parse(budget), open, done -> {});
    }
  }

  /** All fail. The first value is the cost, and the middle one buys nothing. */
  private static final class Failing extends Distance {
    @Override
    public List<RoundScore> run(int round, List<Entrant<List<Long>>> entrants, double best) {
      return entrants.stream()
          .map(Entrant::candidate)
          .map(
              point ->
                  new RoundScore(
                      false,
                      (double) point.get(0),
                      (point.get(0) == 2 ? 30.0 : 20.0) - Math.abs(point.get(1) - 16)))
          .toList();
    }
  }

  private static class Distance implements Race<List<Long>> {
    final List<List<Long>> seen = new ArrayList<>();
    private final List<String> rounds;

    Distance() {
      this(List.of("only"));
    }

    Distance(List<String> rounds) {
      this.rounds = rounds;
    }

    @Override
    public List<Long> at(List<Long> point) {
      return point.subList(0, 2);
    }

    @Override
    public String identity(List<Long> point) {
      return point.toString();
    }

    @Override
    public String scoreName() {
      return "distance";
    }

    @Override
    public List<String> rounds() {
      return rounds;
    }

    @Override
    public List<RoundScore> run(int round, List<Entrant<List<Long>>> entrants, double best) {
      List<List<Long>> points = entrants.stream().map(Entrant::candidate).toList();
      seen.addAll(points);
      return points.stream()
          .map(
              point ->
                  new RoundScore(
                      true,
                      (double)
                          (Long.bitCount(point.get(0) ^ TARGET) + Math.abs(point.get(1) - 16))))
          .toList();
    }

    @Override
    public Evolution evolution(SpacePoints points) {
      return new NarrowEvolution(points, 1000, 1);
    }

    @Override
    public Finish finish(Finalists finalists) {
      throw new AssertionError("the explorer does not finish a race");
    }
  }
}
