package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Strength, depth, budgets and mixers, as a user meets them. */
class StrengthCommandsTest {
  @TempDir Path folder;

  private JsonNode results() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("results.json").toFile());
  }

  @Test
  void mixersAreTestedByNameOrNotation() throws IOException {
    Run run =
        Run.of(
            "test",
            "FMIX64",
            "xorr:16,mul:7feb352d,xorr:15",
            "mx3",
            "--profile",
            "quick",
            "--depth",
            "-4",
            "--out",
            folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("1 of 3 passed the quick profile at depth −4");

    JsonNode mixers = results().get("variants");
    assertThat(mixers)
        .extracting(each -> each.get("name").asText())
        .containsExactly("fmix64", "[16 7feb352d 15]", "mx3");
    assertThat(mixers)
        .extracting(each -> each.at("/strength/atLeast").asBoolean())
        .containsExactly(false, false, true);
    assertThat(mixers.at("/2/strength/log2").asDouble()).isEqualTo(16);
    assertThat(mixers.at("/0/strengthByCheck/independence")).isEqualTo(mixers.at("/0/strength"));
    assertThat(mixers.at("/0/command").asText()).endsWith("--depth -4");
    assertThat(mixers.at("/1/extraFigures/fixedAvalanche/rows").asInt()).isEqualTo(32);
    assertThat(mixers.at("/1/extraFigures/failedBins/title").asText()).startsWith("Bins ");
    assertThat(Run.of("report", folder).status()).isZero();
  }

  @Test
  void aBudgetClimbsToTheFirstFailureAndItsCommandRepeatsIt() throws IOException {
    Run run = Run.of("test", "moremur", "--key-set", "flips", "--budget", "1h", "--out", folder);
    assertThat(run.status()).isEqualTo(1);
    JsonNode climbed = results().at("/variants/0");
    assertThat(results().get("command").asText()).contains("--budget 3600s");
    assertThat(climbed.get("command").asText()).endsWith("--depth " + climbed.get("depth"));

    Run.of(
        "test", "moremur", "--key-set", "flips", "--depth", climbed.get("depth"), "--out", folder);
    assertThat(results().at("/variants/0/failure")).isEqualTo(climbed.get("failure"));
  }

  @Test
  void aPassBelowTheProfilesDepthSaysSoEverywhere() {
    Run run = Run.of("test", "mx3", "--key-set=flips", "--budget=0.001s", "--out", folder);

    assertThat(run.out())
        .contains(
            "mx3: pass (standard profile at depth −5;",
            "Strength on these key sets alone: ≥",
            "standard profile at depth −5, as deep as");
    for (String file : List.of("report.html", "summary.md", "junit.xml")) {
      assertThat(folder.resolve(file)).content(UTF_8).contains("standard at depth −5");
    }
  }

  @Test
  void mixersAreNotSpokenOfAsSeededHashes() {
    Run run =
        Run.of(
            "test",
            "fmix64",
            "mx3",
            "--key-set=flips",
            "--depth=-9",
            "--hash-seed=3",
            "--out",
            folder);

    assertThat(run.out()).contains("1 of 2 passed").doesNotContain("Only hash seed");
    assertThat(folder.resolve("summary.md"))
        .content(UTF_8)
        .contains("1 of 2 mixers passes")
        .doesNotContain("2 hashes", "Hash seed");
    assertThat(folder.resolve("report.html"))
        .content(UTF_8)
        .doesNotContain("0-bit seed", "compiled code");
  }

  @Test
  void aBudgetIsATimeAndADepthHasARange() {
    Run count = Run.of("test", "promoted", "--budget", "600", "--out", folder);
    assertThat(count.status()).isEqualTo(2);
    assertThat(count.err()).contains("is a time", "600");
    Run deep = Run.of("test", "promoted", "--depth", "8", "--out", folder);
    assertThat(deep.status()).isEqualTo(2);
    assertThat(deep.err()).contains("from -9 to 7, not 8");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMixerIsTimedOnWordsAndNeverRankedAgainstAHash() throws IOException {
    Run run = Run.of("select", "mx3", "bad-sum", "--out", folder);
    assertThat(run.out()).contains("Nobody qualifies");
    assertThat(results().get("conclusion").asText()).contains("not ranked against hashes");
    JsonNode mixer = results().at("/variants/1");
    assertThat(mixer.get("verdict").asText()).isEqualTo("pass");
    assertThat(mixer.get("rank").isNull()).isTrue();
    assertThat(mixer.at("/timing/ofWords").asBoolean()).isTrue();
    assertThat(results().at("/variants/0/timing").has("ofWords")).isFalse();
  }

  @Test
  void oneKeyLengthIsJudgedUpToTheFirstFailure() throws IOException {
    Run run =
        Run.of(
            "test",
            "murmur64a",
            "--profile=quick",
            "--depth=-4",
            "--key-length=20",
            "--fail-fast",
            "--out",
            folder);

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "at depth −4 on 20-byte keys", "--key-length 20 --depth -4 --finding independence:");
    assertThat(results().get("command").asText()).contains("--key-length 20 --fail-fast");
    assertThat(results().at("/variants/0/narrowing/keyLength").asInt()).isEqualTo(20);
    assertThat(results().at("/variants/0/findings").findValuesAsText("keys"))
        .endsWith("key-flips")
        .containsOnly("one-length", "slices", "key-flips");
  }
}
