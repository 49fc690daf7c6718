package dev.murmurlab.workbench.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of docs/tutorial.md and the README's failure, and holds the pages to them. */
@DisabledOnOs(OS.WINDOWS)
class TutorialTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(sh|text)\\R(.*?)```");
  private static final Pattern FAILURE =
      Pattern.compile("(?s)```console\\R\\$ \\./(.*?)\\R(.*?)```");

  @TempDir Path folder;

  /** An sh block is a step, and a text block is a part of what the step before it printed. */
  @Test
  void everyStepDoesWhatThePageSays() throws Exception {
    String page = Files.readString(Path.of("../../docs/tutorial.md"));
    String printed = "";
    for (var block : BLOCK.matcher(page).results().toList()) {
      String text = block.group(2);
      if (block.group(1).equals("sh")) {
        printed = run(text, text.contains("# exits with 1") ? 1 : 0);
      } else {
        assertShows(printed, text);
      }
    }

    List<String> hashes = printed.lines().toList();
    assertThat(hashes).hasSize(2).containsOnly(hashes.get(0));
    assertThat(hashes.get(0)).matches("\\p{XDigit}{16}.*");
    assertThat(folder.resolve("first/report.html")).isNotEmptyFile();
    assertThat(folder.resolve("shifts/report.html")).isNotEmptyFile();
    assertTheSearchImprovesOnMurmur();
  }

  @Test
  void theReadmeShowsARealFailure() throws Exception {
    String page = Files.readString(Path.of("../../README.md"));
    var failure = FAILURE.matcher(page).results().findFirst().orElseThrow();

    assertShows(run(failure.group(1), 1), failure.group(2));
  }

  private void assertTheSearchImprovesOnMurmur() throws IOException {
    JsonNode results = new ObjectMapper().readTree(folder.resolve("found/results.json").toFile());
    Map<String, Double> biases = new HashMap<>();
    for (JsonNode mixer : results.at("/search/mixers")) {
      biases.put(mixer.get("mixer").asText(), mixer.get("bias").asDouble());
    }
    String winner = results.get("winner").asText();

    assertThat(results.at("/search/candidates").asInt()).isEqualTo(256);
    assertThat(biases.get("[47 c6a4a7935bd1e995 47]")).isBetween(565.0, 575.0);
    assertThat(biases.get(winner)).isLessThan(500);
    assertThat(folder.resolve("better.toml")).content().contains(winner);
  }

  private String run(String script, int status) throws Exception {
    String tools = Shell.join(List.of(Path.of(System.getProperty("java.home"), "bin").toString()));
    Run run = Jvm.shell(folder, "set -e; PATH=" + tools + ":$PATH\n" + script);
    assertThat(run.status()).as(script + run.out() + run.err()).isEqualTo(status);
    return run.out();
  }

  /** A page may break a line anywhere, and puts "…" for what it leaves out. */
  private static void assertShows(String printed, String shown) {
    String pattern =
        Pattern.compile("…")
            .splitAsStream(shown)
            .map(part -> Pattern.quote(oneLine(part)))
            .collect(joining(".*"));
    assertThat(oneLine(printed)).containsPattern(pattern);
  }

  private static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
