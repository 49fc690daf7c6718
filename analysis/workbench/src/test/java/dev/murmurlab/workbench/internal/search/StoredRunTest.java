package dev.murmurlab.workbench.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.release.Released;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A run folder of schema 1 must keep opening, with nothing lost. The files are those of a real
 * search, with the results cut down to two finalists and a few findings, map rows and parameters.
 * Never write them again: a new schema gets a folder of its own.
 */
class StoredRunTest {
  @TempDir Path folder;

  @BeforeEach
  void copyTheFolder() throws IOException {
    for (String file : List.of("results.json", "checkpoint.json")) {
      Files.write(
          folder.resolve(file),
          Resources.toByteArray(Resources.getResource("run-schema-1/" + file)));
    }
  }

  @Test
  void theResultsAreReadWhole() throws IOException {
    assertThat(Released.values(Json.write(ResultsFile.of(RunFolder.read(folder)))))
        .containsAllEntriesOf(Released.values(stored("results.json").toString()));
  }

  @Test
  void theReportIsDrawnAgain() throws IOException {
    assertThat(RunFolder.redraw(folder, false))
        .content()
        .contains("<h1>murmur64-097c461c wins</h1>");
    assertThat(folder.resolve("summary.md"))
        .content()
        .contains("1,024 candidates", "standard, seed 177726810631900");
    // A header, and three findings from each of two screenings and one confirmation.
    assertThat(Files.readAllLines(folder.resolve("findings.csv"))).hasSize(10);
    assertThat(folder.resolve("junit.xml")).content().contains("(standard, confirmation 1)");
  }

  @Test
  void theCheckpointIsReadWhole() throws IOException {
    var settings = new TreeMap<>(Map.of("--seed", "2026", "--batch", "128"));
    Checkpoint resumed =
        Checkpoint.start(settings, SearchStatistics.empty(List.of(), List.of())).orStoredIn(folder);

    ObjectNode read = (ObjectNode) tree(Json.write(resumed));
    assertThat(read.withObject("/tally").remove("used")).isEmpty();
    assertThat(read.withObject("/tally").remove("dropouts")).isEmpty();
    assertThat((JsonNode) read).isEqualTo(stored("checkpoint.json"));
  }

  private JsonNode stored(String file) throws IOException {
    return tree(Files.readString(folder.resolve(file)));
  }

  private static JsonNode tree(String json) {
    return Json.parse(json, JsonNode.class);
  }
}
