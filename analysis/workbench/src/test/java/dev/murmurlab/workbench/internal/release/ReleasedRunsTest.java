package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class ReleasedRunsTest {
  static final List<String> RUNS =
      List.of("test", "select", "search", "search-weak", "search-mixers", "paper");

  @TempDir Path folder;

  @BeforeEach
  void unpack() throws IOException {
    Released.unpackRuns(folder);
  }

  /** New runs are written from the same records, so this also holds every field in place. */
  @ParameterizedTest
  @FieldSource("RUNS")
  void theResultsAreReadWhole(String run) throws IOException {
    Map<String, String> read =
        Released.values(Json.write(ResultsFile.of(RunFolder.read(folder.resolve(run)))));

    assertThat(read).containsAllEntriesOf(stored(run, "results.json"));
  }

  @ParameterizedTest
  @FieldSource("RUNS")
  void theFilesAreDrawnAgainWithTheSameFindings(String run) throws IOException {
    Path findings = folder.resolve(run).resolve("findings.csv");
    List<Map<String, String>> before = rows(findings);
    Files.delete(findings);

    Run report = Run.of("report", folder.resolve(run));

    assertThat(report.status()).as(report.err()).isZero();
    assertThat(folder.resolve(run).resolve("report.html")).isNotEmptyFile();
    assertThat(rows(findings))
        .zipSatisfy(before, (now, then) -> assertThat(now).containsAllEntriesOf(then));
  }

  @ParameterizedTest
  @FieldSource("RUNS")
  void theFolderIsKnownAsARunsOwn(String run) {
    Run again =
        Run.of(
            "test", "promoted", "--check=sanity", "--profile=quick", "--out", folder.resolve(run));

    assertThat(again.status()).as(again.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"weak, 8, 1", "mixers, 2, 0"})
  void aSearchGoesOnFromItsCheckpoint(String space, int batch, int status) throws IOException {
    String run = "search-" + space;
    Map<String, String> before = stored(run, "checkpoint.json");

    Run search =
        Run.of(
            "search",
            folder.resolve(space + ".toml"),
            "--budget=" + 2 * batch,
            "--batch=" + batch,
            "--out=" + folder.resolve(run));

    assertThat(search.status()).as(search.err()).isEqualTo(status);
    // Only the stored search can have taken the very same time over its first generation.
    assertThat(stored(run, "results.json"))
        .containsEntry(".search.candidates", Integer.toString(2 * batch))
        .containsEntry(".search.rounds[0].entered", Integer.toString(2 * batch))
        .containsEntry(".search.progress[0].seconds", before.get(".seconds"));
  }

  private Map<String, String> stored(String run, String file) throws IOException {
    return Released.values(Files.readString(folder.resolve(run).resolve(file)));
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
