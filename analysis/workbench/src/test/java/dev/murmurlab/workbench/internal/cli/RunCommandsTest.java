package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.ShallowWorkers;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The select, test and search commands, as a user runs them. */
class RunCommandsTest {
  private static final String SAMPLES = "java:" + SampleHashes.class.getName() + "#";

  @TempDir Path folder;

  @Test
  void selectNamesAWinnerAndSaysWhyOthersFail() throws IOException {
    Run run =
        Run.on(
            ShallowWorkers::create,
            "select",
            "robustbf",
            "promoted",
            "rapidhash",
            "--seed=0x10",
            "--hash-seed=0",
            "--out",
            folder);
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern("robustbf .* fail .*\\R.*ignores input bytes")
        .contains("promoted wins");
    assertThat(run.err()).contains("reads only 4 bytes of every 7");
    assertThat(folder.resolve("report.html")).isNotEmptyFile();

    JsonNode json = new ObjectMapper().readTree(folder.resolve("results.json").toFile());
    assertThat(json.get("schema").asInt()).isEqualTo(1);
    assertThat(json.get("seed").asLong()).isEqualTo(16);
    assertThat(json.get("winner").asText()).isEqualTo("promoted");
    assertThat(json.get("variants"))
        .extracting(each -> each.get("verdict").asText())
        .containsExactly("pass", "pass", "fail");
    assertThat(json.at("/variants/0/findings/0").fieldNames())
        .toIterable()
        .contains("check", "keys", "observed", "expected", "log10p", "verdict");
    assertThat(json.at("/variants/0/confirmations/0/seed").asLong()).isNotIn(0L, 16L);
  }

  @Test
  void aHashThatThrowsIsAnErrorAndTheRunGoesOn() throws IOException {
    Run run =
        Run.of("select", SAMPLES + "throwing", SAMPLES + "jdk", "--hash-seed=0", "--out", folder);
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("not yet", "Nobody qualifies");
    RunResults results = RunFolder.read(folder);
    assertThat(results.variants())
        .extracting(VariantResult::verdict)
        .containsExactly(Outcome.FAIL, Outcome.ERROR);
    assertThat(results.variants().get(0).width()).isEqualTo(32);
  }

  @Test
  void anErrorFromAHashIsReportedLikeAnException() throws IOException {
    Run run = Run.of("test", SAMPLES + "unwritten", "--profile", "quick", "--out", folder);
    assertThat(run.status()).isEqualTo(3);
    assertThat(RunFolder.read(folder).variants().get(0).reason())
        .contains("threw java.lang.Error: to do", "SampleHashes.java:");
  }

  @Test
  void thePrintedCommandRepeatsAFindingOnAnyNumberOfThreads() throws IOException {
    Run run = Run.of("test", "murmur3-32", "--profile", "quick", "--seed", "5", "--out", folder);
    assertThat(run.status()).isEqualTo(1);
    Finding failure = RunFolder.read(folder).variants().get(0).screening().failure();
    String repeat =
        run.out().lines().filter(line -> line.contains("Repeat: ")).findFirst().orElseThrow();
    List<Object> again =
        new ArrayList<>(Splitter.on(' ').splitToList(repeat.replaceFirst(".*: murmurlab ", "")));
    again.addAll(List.of("--threads", 1, "--out", folder));
    assertThat(Run.of(again.toArray()).status()).isEqualTo(1);
    assertThat(RunFolder.read(folder).variants().get(0).screening().findings()).contains(failure);
  }

  @Test
  void aMethodIsJudgedOnTheSeedBitsThatItIsSaidToUse() {
    String hash = SAMPLES + "unseeded";
    Run whole = Run.of("test", hash, "--profile", "quick", "--check", "sanity", "--out", folder);
    assertThat(whole.out()).contains("ignores seed bits");
    Run none =
        Run.of(
            "test", hash, "--seed-width", 0, "--profile", "quick", "--depth=-2", "--out", folder);
    assertThat(none.status()).isZero();
  }

  @Test
  void tooFewKeysAreCountedAndSaid() throws IOException {
    Path keys = Files.writeString(folder.resolve("keys.txt"), "a\r\nb\r\na\r\n");
    Run run =
        Run.of(
            "test",
            "ideal",
            "--profile",
            "quick",
            "--keys",
            keys,
            "--key-set",
            "user",
            "--out",
            folder);
    assertThat(run.out()).contains("Keys: 2 from", "1 duplicates", "Too few keys", "0 of 1 passed");
    assertThat(run.status()).isEqualTo(3);
    assertThat(RunFolder.read(folder).variants().get(0).verdict()).isEqualTo(Outcome.UNJUDGED);
    assertThat(folder.resolve("junit.xml")).content().contains("errors=\"1\"");
  }

  @Test
  void aSearchFindsTheSameOnAnyNumberOfThreads() throws IOException {
    Path space =
        Files.writeString(
            folder.resolve("space.toml"),
            "extends = \"murmur2\"\n[params]\nm = \"odd\"\nr = \"10..28\"\n");
    List<SearchRun> runs = new ArrayList<>();
    for (int threads : new int[] {1, 3}) {
      Path out = folder.resolve("threads" + threads);
      Run run =
          Run.of(
              "search",
              space,
              "--hash-seed=0",
              "--budget",
              40,
              "--batch",
              16,
              "--threads",
              threads,
              "--out",
              out);
      assertThat(run.status()).as("no MurmurHash2 passes").isEqualTo(1);
      runs.add((SearchRun) RunFolder.read(out));
    }
    assertThat(runs.get(0).search().candidates()).isEqualTo(40);
    assertThat(runs.get(0).search().parameters())
        .isNotEmpty()
        .isEqualTo(runs.get(1).search().parameters());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "test murmur46a | did you mean 'murmur64a'",
        "selcet | did you mean",
        "test murmur2 --threads 0 | --threads is 0",
        "test murmur2 --seed 1.5 | '1.5' is not a whole number",
        "test murmur2 --profile fast | fast",
        "test murmur2 --keys missing.txt | missing.txt: no such file",
        "test murmur2 --keys . | is a folder",
        "test murmur2 --check speed | unknown check 'speed'",
        "test java:no.Such#hash | --classpath",
        "test java:java.lang.String | java:CLASS#METHOD",
        "test java:dev.murmurlab.workbench.internal.cli.SampleHashes#text | public static long",
        "search mixer23 | did you mean 'mixer32'",
        "search mixer32 --budget soon | 'soon' is neither",
      })
  void badInputGetsOneLineAndLeavesNothing(String command, String message) {
    Path out = folder.resolve("out");
    List<Object> words = new ArrayList<>(Splitter.on(' ').splitToList(command));
    words.addAll(List.of("--out", out));
    Run run = Run.of(words.toArray());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(out).doesNotExist();
  }

  @Test
  void aHashWithoutASeedIsNotSaidToLackKeys() {
    Run run =
        Run.of(
            "test",
            SAMPLES + "jdk",
            "--seed-width=0",
            "--profile=quick",
            "--check=sanity",
            "--out",
            folder);

    assertThat(run.out()).contains("No seed to vary");
    assertThat(folder.resolve("summary.md"))
        .content(StandardCharsets.UTF_8)
        .contains("No seed to vary")
        .doesNotContainIgnoringCase("too few keys");
  }
}
