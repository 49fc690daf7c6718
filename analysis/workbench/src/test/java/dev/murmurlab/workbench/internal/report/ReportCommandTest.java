package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.results.file.Json;
import dev.murmurlab.workbench.internal.results.file.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  @TempDir Path folder;

  @Test
  void drawsARunInWhichNobodyQualifiedAndPrintsThePage() throws IOException {
    Files.writeString(
        folder.resolve("results.json"), Json.write(ResultsFile.of(SampleRuns.fruitlessSearch())));

    Run run = Run.of("report", folder);

    assertThat(run.status()).isZero();
    assertThat(Path.of(run.out().strip())).content().contains("<h1>Nobody qualifies</h1>");
  }

  @Test
  void aFolderWithoutResultsGetsOneLine() {
    Run run = Run.of("report", folder);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("results.json: no such file");
    assertThat(folder).isEmptyDirectory();
  }
}
