package dev.murmurlab.spark.internal;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.spark.internal.Commands.Ended;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The shaded jar under spark-submit, beside a run without Spark. No hash here passes, since a
 * winner's confirmation takes long and happens on the driver.
 */
class SparkSubmitIT {
  private static final String USER_HASH = "java:" + UserHash.class.getName() + "#polynomial";
  private static final String KRYO = "spark.serializer=org.apache.spark.serializer.KryoSerializer";
  private static final String SPARK_STARTED = "Running Spark version";

  // The last JIT tier pays on a whole profile. On less, it only slows the start of Spark.
  private static final int SHORT_RUN = 1;
  private static final int LONG_RUN = 4;

  @TempDir Path folder;

  @BeforeEach
  void packTheUsersHash() throws IOException {
    String file = UserHash.class.getName().replace('.', '/') + ".class";
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("u.jar")));
        InputStream code = UserHash.class.getResourceAsStream("/" + file)) {
      jar.putNextEntry(new JarEntry(file));
      code.transferTo(jar);
    }
  }

  @Test
  void selectFindsWhatALocalRunFinds() throws Exception {
    Files.write(
        folder.resolve("keys.txt"), IntStream.range(0, 20_000).mapToObj(i -> "é" + i).toList());
    String select =
        "select murmur2 " + USER_HASH + " --keys keys.txt --seed 5 --hash-seed 9 --out ";
    Commands commands = new Commands(folder, LONG_RUN);
    Ended local = commands.locally(select + "local");
    Ended spark = commands.submit("--jars u.jar --conf " + KRYO, select + "spark");

    assertThat(local.status()).as(local.output()).isEqualTo(1);
    assertThat(spark.status()).as(spark.output()).isEqualTo(1);
    assertThat(spark.output()).contains(SPARK_STARTED, "Nobody qualifies");
    Map<String, Trial> trials = screenings("spark");
    assertThat(trials.get(USER_HASH).findings()).extracting(Finding::keys).contains("user");
    assertThat(trials).hasSize(2).usingRecursiveComparison().isEqualTo(screenings("local"));
    assertThat(folder.resolve("spark/report.html")).isNotEmptyFile();
  }

  @Test
  void searchFindsWhatALocalRunFinds() throws Exception {
    Files.writeString(
        folder.resolve("space.toml"),
        """
        extends = "murmur64a-repaired"
        [params]
        m = "odd"
        [stages]
        # The second gives 0 for keys of 61 bytes, which only a later round of the race sees.
        finish = ["h ^= len", "h = fmix64(h) * ((0 - (len ^ 61)) >> 63)"]
        """);
    String search = "search space.toml --budget 12 --batch 6 --seed 5 --hash-seed 9 --out ";
    Commands commands = new Commands(folder, SHORT_RUN);
    Ended local = commands.locally(search + "local");
    Ended spark = commands.submit("--name search", search + "spark");

    assertThat(spark.status()).as(spark.output()).isEqualTo(local.status());
    assertThat(spark.output()).contains(SPARK_STARTED);
    SearchResults found = ((SearchRun) RunFolder.read(folder.resolve("spark"))).search();
    assertThat(found.rounds().get(0).survived()).as("some pass and some fail").isBetween(2L, 10L);
    assertThat(found)
        .usingRecursiveComparison()
        .ignoringFields("seconds", "progress.seconds")
        .isEqualTo(((SearchRun) RunFolder.read(folder.resolve("local"))).search());
  }

  @Test
  void aSweepGradesWhatALocalRunGrades() throws Exception {
    String sweep = "sweep murmur64a --vary r=16,32,47 --key-set key-flips-8 --depth -3 --out run";
    Commands commands = new Commands(folder, SHORT_RUN);
    commands.locally(sweep);
    Path local = Files.move(folder.resolve("run"), folder.resolve("local"));
    Ended spark = commands.submit("--name sweep", sweep);

    assertThat(spark.status()).as(spark.output()).isZero();
    assertThat(spark.output()).contains(SPARK_STARTED);
    assertThat(folder.resolve("run/points.csv"))
        .hasSameTextualContentAs(local.resolve("points.csv"));
  }

  @Test
  void aHashThatExitsOnAnExecutorIsItsOwnError() throws Exception {
    String exits = USER_HASH.replace("polynomial", "exits");
    Ended test =
        new Commands(folder, SHORT_RUN)
            .submit(
                "--jars u.jar",
                "test promoted " + exits + " --profile quick --check sanity --out run");

    assertThat(test.status()).as(test.output()).isEqualTo(3);
    assertThat(test.output())
        .contains(SPARK_STARTED, exits + ": error", "the hash exited", "1 of 2 passed");
  }

  @Test
  void aCommandWithoutJobsStartsNoCluster() throws Exception {
    Ended hash =
        new Commands(folder, SHORT_RUN).submit("--jars u.jar", "hash " + USER_HASH + " ab");
    assertThat(hash.status()).as(hash.output()).isZero();
    assertThat(hash.output()).contains("00000c21").doesNotContain(SPARK_STARTED);
  }

  private Map<String, Trial> screenings(String run) throws IOException {
    return RunFolder.read(folder.resolve(run)).variants().stream()
        .collect(toMap(VariantResult::name, VariantResult::screening));
  }
}
