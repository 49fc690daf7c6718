package dev.murmurlab.workbench.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.variants.Dimension;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search's logic, on a landscape whose best point is known. */
class ExplorerTest {
  private static final long TARGET = 0x7feb352dL;
  private static final Points LARGE =
      new Points(List.of(new Dimension.Constant("m", 32, true), new Dimension.Range("r", 1, 31)));
  private static final Points SMALL =
      new Points(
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
  void anotherSearchsFolderIsRefused() throws IOException {
    explore(LARGE, new Distance(), "32", folder);
    Checkpoint other =
        Checkpoint.start(new TreeMap<>(Map.of("--seed", "2")), Tally.empty(List.of(), List.of()));
    assertThatThrownBy(() -> other.orStoredIn(folder)).hasMessageContaining("--seed 1, not 2");
  }

  @Test
  void aCheckpointThatDoesNotFitTheSpaceIsNamed() throws IOException {
    explore(LARGE, new Distance(), "32", folder);
    assertThatThrownBy(() -> explore(SMALL, new Distance(), "64", folder))
        .hasMessageContainingAll("checkpoint.json", "does not fit the space");
  }

  @Property(seed = "1", tries = 200)
  void childrenStayInsideTheSpace(@ForAll long seed) {
    Random random = new Random(seed);
    for (Points points : List.of(LARGE, SMALL)) {
      List<Member> parents = List.of(new Member(points.random(random), "", 0));
      assertThat(points.contains(points.breed(parents, random))).isTrue();
    }
  }

  private static Checkpoint explore(Points points, Distance race, String budget, Path folder)
      throws IOException {
    Checkpoint start =
        Checkpoint.start(
            new TreeMap<>(Map.of("--seed", "1")), Tally.empty(race.rounds(), points.dimensions()));
    try (RunFolder open = RunFolder.open(folder, List.of())) {
      return new Explorer(race, points, 32, done -> 7919 * done + 1)
          .run(start.orStoredIn(folder), Budget.parse(budget), open, done -> {});
    }
  }

  private static final class Distance implements Race<List<Long>> {
    final List<List<Long>> seen = new ArrayList<>();

    @Override
    public List<Long> at(List<Long> point) {
      seen.add(point);
      return point;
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
      return List.of("only");
    }

    @Override
    public List<Score> run(int round, List<List<Long>> points, double best) {
      return points.stream()
          .map(
              point ->
                  new Score(
                      true,
                      (double)
                          (Long.bitCount(point.get(0) ^ TARGET) + Math.abs(point.get(1) - 16))))
          .toList();
    }

    @Override
    public long patience() {
      return 1000;
    }

    @Override
    public Finish finish(List<List<Long>> finalists) {
      throw new AssertionError("the explorer does not finish a race");
    }
  }
}
