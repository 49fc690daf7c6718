package dev.murmurlab.workbench.internal.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.candidate.HashSettings;
import dev.murmurlab.workbench.internal.cli.Jvm;
import dev.murmurlab.workbench.internal.cli.Murmurlab;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's hash that hangs, exits or crashes is that hash's error, and ends nothing else. */
class UnrulyHashesTest {
  private static final String UNRULY = "java:" + UnrulyHashes.class.getName();

  @TempDir Path folder;

  @BeforeEach
  void beImpatient() {
    System.setProperty("murmurlab.hangSeconds", "1");
  }

  @AfterEach
  void noChildIsLeft() {
    System.clearProperty("murmurlab.hangSeconds");
    assertThat(
            ProcessHandle.current()
                .children()
                .flatMap(child -> child.info().commandLine().stream()))
        .noneMatch(command -> command.contains(ChildMain.class.getName()));
  }

  @Test
  void eachIsAnErrorByNameAndTheRunGoesOn() throws IOException {
    Run run =
        Run.of(
            "test",
            UNRULY + "#exits",
            UNRULY + "#hangs",
            UNRULY + "$BadStart#hash",
            UNRULY + "$ExitsAtStart#HASH",
            "promoted",
            "--profile=quick",
            "--check=sanity",
            "--out",
            folder);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("Reason: the hash exited with status 0", "1 of 5 passed");
    List<VariantResult> results = RunFolder.read(folder).variants();
    assertThat(results.get(1).reason()).contains("the hash hung", "UnrulyHashes.hangs(");
    assertThat(results.get(2).reason())
        .contains("NumberFormatException", "no table")
        .doesNotContain("Unsafe");
    assertThat(results.get(3).reason()).isEqualTo("the hash exited with status 5");
    assertThat(results.subList(0, 4))
        .extracting(VariantResult::verdict)
        .containsOnly(Outcome.ERROR);
  }

  @Test
  void oneThatFailsWhileTimedLeavesTheOthersTheirTimes() throws IOException {
    List<Candidate> field =
        new Candidates(HashSettings.NONE)
            .field(
                List.of(
                    UNRULY + "#exits",
                    UNRULY + "#hangs",
                    "java:java.util.Arrays#hashCode",
                    "xxh3-128"));

    Stopwatch.Times times = Stopwatch.time(field, Workload.of(null, null), done -> {});

    assertThat(times.errors().get(UNRULY + "#exits")).contains("exited");
    assertThat(times.errors().get(UNRULY + "#hangs")).contains("hung");
    assertThat(times.timings()).containsOnlyKeys("java:java.util.Arrays#hashCode", "xxh3-128");
  }

  @ParameterizedTest
  @CsvSource({"$HangsAtStart#hash, the hash hung", "#greedy, the hash's JVM ran out of memory"})
  void theHashCommandNamesTheHash(String member, String reason) {
    Run run = Run.of("hash", UNRULY + member, "key");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err()).hasLineCount(1).contains(member + ": " + reason);
  }

  @ParameterizedTest
  @CsvSource({
    "fit --buckets=4, 3, does not repeat",
    "test --profile=quick --key-set=user, 3, does not repeat",
    "test --profile=quick --check=sanity, 1, slices"
  })
  void aHashThatDoesNotRepeatIsNeverTrusted(String command, int status, String reason)
      throws IOException {
    Path keys =
        Files.write(
            folder.resolve("keys"), IntStream.range(0, 3000).mapToObj(i -> "k" + i).toList());
    List<Object> words = new ArrayList<>(List.of(command.split(" ")));
    words.addAll(
        List.of(
            "java:java.lang.StringBuilder#hashCode",
            "--keys",
            keys,
            "--out",
            folder.resolve("run")));

    Run run = Run.of(words.toArray());

    assertThat(run.status()).as(run.err()).isEqualTo(status);
    assertThat(run.out().replaceAll("\\s+", " ")).contains(reason);
  }

  @Test
  void aSlowHashIsNoHang() {
    Run run = Run.of((Object[]) ("hash " + UNRULY + "#slow" + " key".repeat(7)).split(" "));

    assertThat(run.out().lines()).as(run.err()).hasSize(7);
  }

  @Test
  void aHashCannotDisturbTheResultsThroughTheStandardStreams() {
    assertThat(Run.of("hash", UNRULY + "#chatty", "a").out().lines())
        .containsExactly("f".repeat(16));
  }

  @Test
  void aChildDoesNotOutliveAParentThatIsKilled() throws Exception {
    Process parent =
        Jvm.command(Murmurlab.class, "hash", UNRULY + "#announcesAndHangs", "a").start();
    ProcessHandle child;
    try {
      child = ProcessHandle.of(Long.parseLong(parent.errorReader().readLine())).orElseThrow();
    } finally {
      parent.destroyForcibly();
    }
    try {
      // In a container nobody may collect an orphan, which then is still listed but has no command.
      for (int i = 0; i < 100 && child.info().command().isPresent(); i++) {
        Thread.sleep(100);
      }
      assertThat(child.info().command()).isEmpty();
    } finally {
      child.destroyForcibly();
    }
  }
}
