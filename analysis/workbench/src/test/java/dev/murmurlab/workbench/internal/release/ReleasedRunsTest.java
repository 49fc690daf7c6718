package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ReleasedRunsTest {
  static final List<String> RUNS =
      List.of(
          "e8a85e7/test",
          "e8a85e7/select",
          "e8a85e7/search",
          "e8a85e7/search-weak",
          "e8a85e7/search-mixers",
          "e8a85e7/paper",
          "dbcb1de/test",
          "dbcb1de/select",
          "dbcb1de/search",
          "dbcb1de/search-weak",
          "dbcb1de/search-mixers",
          "dbcb1de/search-strong",
          "dbcb1de/sweep",
          "dbcb1de/fit",
          "dbcb1de/fit-grid",
          "dbcb1de/paper");

  @TempDir Path folder;

  /** New runs are written from the same records, so this also holds every field in place. */
  @ParameterizedTest
  @FieldSource("RUNS")
  void theResultsAreReadWhole(String run) throws IOException {
    Map<String, String> read =
        Released.values(Json.write(ResultsFile.of(RunFolder.read(unpacked(run)))));

    assertThat(read).containsAllEntriesOf(stored(run, "results.json"));
  }

  @ParameterizedTest
  @FieldSource("RUNS")
  void theFilesAreDrawnAgainWithTheSameFindings(String run) throws IOException {
    assertDrawnAgain(run, "findings.csv");
  }

  private void assertDrawnAgain(String run, String table) throws IOException {
    Path findings = unpacked(run).resolve(table);
    List<Map<String, String>> before = rows(findings);
    Files.delete(findings);

    Run report = Run.of("report", unpacked(run));

    assertThat(report.status()).as(report.err()).isZero();
    assertThat(unpacked(run).resolve("report.html")).isNotEmptyFile();
    assertThat(rows(findings))
        .zipSatisfy(
            before,
            (now, then) ->
                assertThat(withWholeCommand(now)).containsAllEntriesOf(withWholeCommand(then)));
  }

  /** How a command picks out its finding is drawn anew. What it runs on is stored. */
  private static Map<String, String> withWholeCommand(Map<String, String> row) {
    return Maps.transformEntries(
        row,
        (column, value) ->
            column.equals("command")
                ? value.replaceAll(" --(check|key-set|finding) \\S+", "")
                : value);
  }

  @ParameterizedTest
  @FieldSource("RUNS")
  void theFolderIsKnownAsARunsOwn(String run) {
    Run again =
        Run.of("test", "promoted", "--check=sanity", "--profile=quick", "--out", unpacked(run));

    assertThat(again.status()).as(again.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "e8a85e7, weak, 8, 1,",
    "e8a85e7, mixers, 2, 0,",
    "dbcb1de, weak, 8, 1,",
    "dbcb1de, mixers, 2, 0,",
    "dbcb1de, strong, 2, 0, --score=strength --depth=-4"
  })
  void aSearchGoesOnFromItsCheckpoint(
      String commit, String space, int batch, int status, String options) throws IOException {
    String run = commit + "/search-" + space;
    Map<String, String> before = stored(run, "checkpoint.json");

    Run search =
        run(
            "search --budget=%d --batch=%d %s"
                .formatted(2 * batch, batch, Strings.nullToEmpty(options)),
            unpacked(commit + "/" + space + ".toml"),
            "--out=" + unpacked(run));

    assertThat(search.status()).as(search.err()).isEqualTo(status);
    // Only the stored search can have taken the very same time over its first generation.
    assertThat(stored(run, "results.json"))
        .containsEntry(".search.candidates", Integer.toString(2 * batch))
        .containsEntry(".search.rounds[0].entered", Integer.toString(2 * batch))
        .containsEntry(".search.progress[0].seconds", before.get(".seconds"));
  }

  @Test
  void aSweepGoesOnFromItsCheckpoint() throws IOException {
    String run = "dbcb1de/sweep-unfinished";
    Path checkpoint = unpacked(run).resolve("sweep-checkpoint.json");
    // A point that was graded again would lose this mark.
    Files.writeString(
        checkpoint,
        Files.readString(checkpoint).replaceFirst("\"findings\":\\d+", "\"findings\":777"));
    Map<String, String> before = new HashMap<>();
    stored(run, "sweep-checkpoint.json")
        .forEach((path, value) -> before.put(path.replace(".pointsDone", ".sweep.points"), value));
    before.remove(".digest");

    Run sweep =
        run(
            "sweep murmur64a --vary r=40..47 --hash-seed 0 --key-set key-flips-8 --batch 2",
            "--out=" + unpacked(run));

    assertThat(sweep.status()).as(sweep.err()).isZero();
    assertThat(stored(run, "results.json"))
        .containsAllEntriesOf(before)
        .containsEntry(".sweep.points[0].findings", "777")
        .containsEntry(".sweep.points[7].values[0]", "\"47\"");
  }

  @Test
  void aSweepsPointsAreDrawnAgain() throws IOException {
    assertDrawnAgain("dbcb1de/sweep", "points.csv");
  }

  @Test
  void theWinnerOfASearchByStrengthIsKnownAsAMixer() {
    Run promote = Run.of("promote", unpacked("dbcb1de/search-strong"), "--project=../..");

    assertThat(promote.status()).isEqualTo(2);
    assertThat(promote.err()).contains("is a mixer, which cannot be promoted");
  }

  private Path unpacked(String run) {
    return Released.unpack(run, folder);
  }

  private static Run run(String words, Object... more) {
    return Run.of(
        Stream.concat(Splitter.on(' ').omitEmptyStrings().splitToStream(words), Stream.of(more))
            .toArray());
  }

  private Map<String, String> stored(String run, String file) throws IOException {
    return Released.values(Files.readString(unpacked(run).resolve(file)));
  }

  private static List<Map<String, String>> rows(Path file) throws IOException {
    try (MappingIterator<Map<String, String>> rows =
        new CsvMapper()
            .readerForMapOf(String.class)
            .with(CsvSchema.emptySchema().withHeader())
            .readValues(file.toFile())) {
      return rows.readAll();
    }
  }
}
