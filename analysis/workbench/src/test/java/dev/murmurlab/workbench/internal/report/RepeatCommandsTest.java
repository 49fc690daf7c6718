package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.cli.Jvm;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.ShallowWorkers;
import dev.murmurlab.workbench.internal.results.PairRun;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs each command that a page offers, as a shell would read it, and expects the page's result.
 */
@DisabledOnOs(OS.WINDOWS)
class RepeatCommandsTest {
  private static final Pattern COMMAND = Pattern.compile("<(?:code|span)>murmurlab ([^<]*)<");
  private static final Pattern PACKED = Pattern.compile("data-packed=\"([^\"]+)");

  /** What rests on a clock, or on the folder that was written to. */
  private static final List<String> UNREPEATABLE =
      List.of(
          "date",
          "seconds",
          "timing",
          "speeds",
          "conclusion",
          "progress",
          "command",
          "whole",
          "comparisons");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyCommandGivesWhatThePageSays(RealRuns run) throws Exception {
    RunResults page = run.results();
    Set<String> commands = commandsOf(Files.readString(run.folder().resolve("report.html")));
    assertThat(commands).contains(page.provenance().command());
    for (String command : commands) {
      Path out = Files.createTempDirectory(folder, "again");
      List<String> words =
          Jvm.shell(folder, "printf '%s\\n' " + command + " --out=" + out)
              .out()
              .lines()
              .skip(1)
              .toList();
      Run again = Run.on(ShallowWorkers::create, words.toArray());
      assertThat(again.status()).as(command + again.err()).isNotEqualTo(2);
      RunResults found = RunFolder.read(out);
      if (command.equals(page.provenance().command())) {
        assertThat(repeatable(found)).as(command).isEqualTo(repeatable(page));
      } else if (found instanceof PairRun pairs) {
        assertThat(ResultsFile.of(page).findValues("count"))
            .contains(ResultsFile.of(pairs).findValue("count"));
      } else {
        assertRepeats(command, page, found.variants().get(0).screening(), again.out());
      }
    }
  }

  private static void assertRepeats(String command, RunResults page, Trial again, String printed) {
    List<Trial> trials =
        page instanceof SweepRun sweep
            ? sweep.sweep().points().stream().map(SweepResults.Point::trial).toList()
            : page.variants().stream().flatMap(each -> each.trials().stream()).toList();
    Trial trial =
        trials.stream()
            .filter(
                each ->
                    each.command().equals(command)
                        || each.shownFailures().stream()
                            .map(each::repeat)
                            .anyMatch(command::equals))
            .findFirst()
            .orElseThrow();
    List<Finding> offered =
        trial.shownFailures().stream()
            .filter(each -> trial.command().equals(command) || trial.repeat(each).equals(command))
            .toList();
    assertThat(again.shownFailures()).as(command).isEqualTo(offered);
    for (Finding finding : offered) {
      assertThat(printed.replaceAll("\\s+", " "))
          .as(command)
          .contains(
              finding.summary(), "strength " + trial.checkStrengths().get(finding.check()).text());
    }
    if (trial.command().equals(command)) {
      assertThat(again.findings()).as(command).containsAll(trial.findings());
      assertThat(again.strength()).as(command).isEqualTo(trial.strength());
    }
  }

  private static JsonNode repeatable(RunResults run) {
    JsonNode tree = ResultsFile.of(run);
    UNREPEATABLE.forEach(
        field -> tree.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field)));
    return tree;
  }

  private static Set<String> commandsOf(String html) throws IOException {
    StringBuilder whole = new StringBuilder(html);
    for (MatchResult pane : PACKED.matcher(html).results().toList()) {
      try (InputStream text =
          new GZIPInputStream(
              new ByteArrayInputStream(Base64.getDecoder().decode(pane.group(1))))) {
        whole.append(new String(text.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return COMMAND
        .matcher(whole)
        .results()
        .map(found -> "murmurlab " + found.group(1))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
