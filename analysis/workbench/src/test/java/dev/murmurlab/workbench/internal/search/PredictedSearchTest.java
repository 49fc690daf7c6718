package dev.murmurlab.workbench.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.search.race.BiasRace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A search by predicted bias, short of its final, whose exact count takes too long for a test. */
class PredictedSearchTest {
  @TempDir Path folder;

  @Test
  void threadsAndInterruptionsLeaveNoTrace() throws IOException {
    Checkpoint unbroken = explore("unbroken", 96, 1);
    Checkpoint opening = explore("resumed", 16, 2);
    Checkpoint resumed = explore("resumed", 96, 3);

    assertThat(unbroken.tally().rounds().get(0).name()).isEqualTo("predicted bias");
    assertThat(unbroken.best().get(0).score()).isLessThan(opening.best().get(0).score());
    assertThat(resumed.parents()).isEqualTo(unbroken.parents());
    assertThat(resumed.tally().values()).isEqualTo(unbroken.tally().values());
  }

  private Checkpoint explore(String name, long candidates, int threads) throws IOException {
    Space space = SpaceFile.resolve("mixer32").space();
    Lab lab =
        new Lab(Profile.QUICK, 1, null, null, new LocalWorkers(null, threads), stage -> done -> {});
    BiasRace race = new BiasRace(space, null, lab);
    Checkpoint start =
        Checkpoint.start(
            new TreeMap<>(), SearchStatistics.empty(race.rounds(), space.dimensions()));
    try (RunFolder open = RunFolder.open(folder.resolve(name), List.of())) {
      return new Explorer(
              race, new SpacePoints(space.dimensions()), Optional.empty(), 16, done -> done)
          .run(
              start.orStoredIn(open.path()),
              new Budget(candidates, Double.POSITIVE_INFINITY),
              open,
              done -> {});
    }
  }
}
