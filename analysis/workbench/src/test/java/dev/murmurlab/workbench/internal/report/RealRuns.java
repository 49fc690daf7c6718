package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.ShallowWorkers;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small real run of each kind, which is made once for all the tests that read it. */
enum RealRuns {
  TEST("test bad-sum murmur2 murmur64a-repaired-2 --profile quick --depth -4"),
  FLIPS("test murmur2 --profile quick --key-set flips-65-272 --check avalanche --depth -4"),
  TWO_FAULTS(
      "test repaired-raw-tail murmur64a-repaired --profile quick --check independence --key-set key-flips-7 --key-set seed-flips-0"),
  SELECT("select murmur64a-repaired-2 --hash-seed 1 --pair-budget 1000000"),
  COMPARE("compare murmur64a-repaired-2 murmur64a --key-set key-flips-8"),
  CURVE("sweep murmur2 --vary r=25,9,24 --key-set key-flips-8"),
  MAP(
      "sweep murmur64a-repaired --vary finalizer=mx3,xorr:1 --vary hash-seed=1,2 --key-set key-flips-8 --depth -4"),
  VARIANTS("search HOME/ends.toml --hash-seed 0"),
  MIXERS("search HOME/rounds.toml --budget 16 --from 47;c6a4a7935bd1e995;47"),
  PAIR("pair murmur64a --budget 1000000"),
  SPEED("speed murmur64a --lengths 8,1..32"),
  FIT("fit bad-sum --keys HOME/keys.txt --buckets 12"),
  RING(
      "fit murmur2 --keys HOME/keys.txt --table ring --nodes cache-node-01.eu-west-1.example.internal,cache-node-02.eu-west-1.example.internal"),
  FITS("fit bad-sum promoted --keys HOME/keys.txt --buckets 4096 --reduce mask");

  private static final Map<RealRuns, Run> MADE = new EnumMap<>(RealRuns.class);
  private static final Path HOME = home();

  private final String command;

  RealRuns(String command) {
    this.command = command;
  }

  private static Path home() {
    try {
      Path home =
          Files.createTempDirectory(
              Files.createDirectories(Path.of("target").toAbsolutePath()), "runs");
      Files.write(
          home.resolve("keys.txt"),
          IntStream.range(0, 1000).mapToObj(i -> "%05d".formatted(12 * i)).toList());
      Files.writeString(home.resolve("rounds.toml"), "width = 64\nmixer = '[? ? ?]'");
      // The third is the dearest, and no stronger than the first, since a product is all that it
      // adds.
      Files.writeString(
          home.resolve("ends.toml"),
          """
      name = "ends"
      extends = "murmur2"
      [stages]
      finish = ["h &= 1", "h ^= h >> 13; h *= m; h ^= h >> 15", "h &= 1; h *= m; h *= m; h *= m"]
      """);
      return home;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the command printed. */
  Run run() {
    return MADE.computeIfAbsent(
        this,
        unused -> {
          Run run =
              Run.on(
                  ShallowWorkers::create,
                  Stream.concat(
                          Stream.of(command.split(" ", -1))
                              .map(word -> word.replace("HOME", HOME.toString()).replace(';', ' ')),
                          Stream.of("--out=" + HOME.resolve(name())))
                      .toArray());
          assertThat(run.status()).as(run.err()).isNotEqualTo(2);
          return run;
        });
  }

  Path folder() {
    assertThat(run().out()).isNotEmpty();
    return HOME.resolve(name());
  }

  RunResults results() throws IOException {
    return RunFolder.read(folder());
  }
}
