package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.SweepResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
  @TempDir Path folder;

  @Test
  void aShiftThatMixesLittleIsWeakerThanTheOriginal() throws IOException {
    Run run = sweep("murmur64a-repaired", "--vary=r=1,47", "--vary=finalizer=fmix64,[1 3 1]");

    assertThat(run.status()).as(run.err()).isZero();
    List<Map<String, String>> rows = points();
    assertThat(rows)
        .extracting(row -> row.get("r") + " " + row.get("finalizer") + " " + row.get("original"))
        .containsExactly("1 fmix64 false", "1 [1 3 1] false", "47 fmix64 true", "47 [1 3 1] false");
    assertThat(rows.get(2)).containsEntry("verdict", "pass").containsEntry("atLeast", "true");
    assertThat(rows.get(1)).containsEntry("verdict", "fail").containsEntry("atLeast", "false");
    assertThat(Double.parseDouble(rows.get(1).get("strength")))
        .isLessThan(Double.parseDouble(rows.get(2).get("strength")) - 4);
    assertThat(run.out().lines().filter(line -> !line.startsWith("Report")))
        .allMatch(line -> line.length() <= 100);
    assertThat(
            Variant.read(folder.resolve("variants/murmur64a-repaired-r-47-finalizer-1.toml"))
                .fingerprint())
        .isEqualTo(Catalogue.variant("murmur64a-repaired").fingerprint());
  }

  @Test
  void aValueTooLongForItsColumnIsWrapped() {
    String rounds = "[32" + " c6a4a7935bd1e995 32".repeat(3) + "]";

    Run run =
        sweep(
            "murmur64a-repaired",
            "--vary=m=0xc6a4a7935bd1e995",
            "--vary=finalizer=fmix64," + rounds,
            "--depth=-4");

    assertThat(run.out())
        .containsPattern("0xc6a4a7935bd1e995 \\(original\\) +fmix64 ")
        .contains(" c6a4a7935bd1e995 32]");
    assertThat(run.out().lines().filter(line -> !line.startsWith("Report")))
        .allMatch(line -> line.length() <= 100);
  }

  @Test
  void threadsAndBatchesLeaveNoTraceAndASecondSweepReplacesTheFirst() throws IOException {
    sweep("murmur2", "--vary=r=20..25", "--threads=1", "--batch=4");
    List<Map<String, String>> first = points();
    sweep("murmur2", "--vary=r=20..25", "--threads=3");
    assertThat(points()).hasSize(6).isEqualTo(first);

    assertThat(sweep("murmur2", "--vary=hash-seed=0,0x2A").status()).isZero();
    assertThat(points().get(1).get("command")).contains("--hash-seed 42");
    assertThat(points()).extracting(row -> row.get("original")).containsExactly("true", "false");
    assertThat(folder.resolve("variants").toFile().list()).hasSize(2);
  }

  @Test
  void everyCommandKeepsTheKeySetsThatGiveItsStrengthsTheirScale() throws IOException {
    sweep("murmur2", "--vary=r=20,24", "--key-set=counters");
    assertThat(points().get(0).get("command")).contains("--key-set counters");

    assertThat(Files.readAllLines(folder.resolve("findings.csv")))
        .last()
        .asString()
        .contains("--key-set key-flips-8 --key-set counters");
  }

  @Test
  void aSweepThatWasStoppedGoesOnAndKeepsAnotherOut() throws IOException {
    sweep("murmur2", "--vary=r=20..25");
    List<Map<String, String>> whole = points();
    int[] graded = {0};
    Workers.Factory failing =
        (keys, threads) ->
            new Workers() {
              @Override
              public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
                boolean ofPoints = jobs.get(0).resultType() == SweepResults.Point.class;
                graded[0] += ofPoints ? jobs.size() : 0;
                if (ofPoints && graded[0] == 4) {
                  throw new IllegalArgumentException("stopped");
                }
                return new LocalWorkers(keys, threads).run(jobs, progress);
              }
            };
    String[] arguments = arguments("murmur2", "--vary=r=20..25", "--batch=2");

    assertThat(Run.on(failing, (Object[]) arguments).status()).isNotZero();
    assertThat(sweep("murmur2", "--vary=r=20..26").err()).contains("another, unfinished sweep");
    assertThat(Run.on(failing, (Object[]) arguments).status()).isZero();

    assertThat(graded[0]).as("two points are not graded again").isEqualTo(4 + 4);
    assertThat(points()).isEqualTo(whole);
    assertThat(folder.resolve("sweep-checkpoint.json")).doesNotExist();
  }

  @Test
  void aSpaceFileAndAMixerNeedNoVary(@TempDir Path other) throws IOException {
    Path space =
        Files.writeString(other.resolve("mine.toml"), "extends = 'murmur2'\nparams.r = '23..24'");
    assertThat(sweep(space.toString()).status()).isZero();
    assertThat(points()).extracting(row -> row.get("original")).containsExactly("false", "true");

    Run run =
        Run.of(
            "sweep",
            "[32..33 ff51afd7ed558ccd 33 c4ceb9fe1a85ec53 33]",
            "--depth=-4",
            "--out",
            folder);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(points()).extracting(row -> row.get("original")).containsExactly("false", "true");
  }

  @Test
  void aUsersOwnPointsAreNotReplaced() throws IOException {
    Path mine = Files.writeString(folder.resolve("points.csv"), "x,y\n");

    assertThat(sweep("murmur2", "--vary=r=20").status()).isEqualTo(2);
    assertThat(
            Run.of("test", "murmur2", "--profile=quick", "--key-set=key-flips-8", "--out", folder)
                .status())
        .isOne();
    assertThat(mine).hasContent("x,y\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      murmur2 --vary=q=1..3|no 'q' to vary; it has m, r
      murmur2 --vary=r=30..32|murmur2 with r = 32
      murmur2 --vary=r=9..1|'9..1' must rise
      murmur2 --vary=r=0..99999999999|at most 4,096
      murmur2 --vary=r|NAME=VALUES
      murmur2|say what to vary
      murmur2 --vary=r=1 --vary=r=2|two different ones
      fmix64|leaving operands open
      xorr:16,mul:?,xorr:16|any constant
      """)
  void badInputGetsOneLineAndLeavesNothing(String words, String message) {
    Run run = sweep(words.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  private Run sweep(String... words) {
    return Run.of((Object[]) arguments(words));
  }

  private String[] arguments(String... words) {
    return Stream.concat(
            Stream.of("sweep", "--key-set=key-flips-8", "--out=" + folder), Stream.of(words))
        .toArray(String[]::new);
  }

  private List<Map<String, String>> points() throws IOException {
    return new CsvMapper()
        .readerForMapOf(String.class)
        .with(CsvSchema.emptySchema().withHeader())
        .<Map<String, String>>readValues(Files.readString(folder.resolve("points.csv")))
        .readAll();
  }
}
