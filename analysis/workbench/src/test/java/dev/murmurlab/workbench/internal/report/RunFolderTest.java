package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunFolderTest {
  @TempDir Path first;
  @TempDir Path second;

  @Test
  void everyFileIsDrawnAgainFromTheResultsAlone() throws IOException {
    for (var run : List.of(SampleRuns.variantSearch(), SampleRuns.paper())) {
      Folders.write(first, run);
      String saved =
          "\uFEFF" + Files.readString(first.resolve("results.json")).replace("\n", "\r\n");
      Files.writeString(second.resolve("results.json"), saved);

      assertThat(RunFolder.redraw(second, false)).isEqualTo(second.resolve("report.html"));
      for (String file : List.of("report.html", "summary.md", "findings.csv", "junit.xml")) {
        assertThat(second.resolve(file)).hasSameBinaryContentAs(first.resolve(file));
      }
      assertThat(second.resolve("results.json")).content().isEqualTo(saved);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "schema":1      | "schema":2     | has schema 2
          "name":"sound"  | "name":null    | .variants[0].name is missing or null
          "width":64      | "width":null   | .variants[0].width is missing
          "width":64,     | ''             | .variants[0].width is missing
          "kind":"test",  | ''             | is damaged
          "variants":[    | "variants":[[  | is not JSON
          """)
  void resultsThatCannotBeReadLeaveTheReportAsItWas(String from, String to, String complaint)
      throws IOException {
    Folders.write(first, SampleRuns.test());
    Path results = first.resolve("results.json");
    Files.writeString(results, Files.readString(results).replace(from, to));

    assertThatIOException()
        .isThrownBy(() -> RunFolder.redraw(first, false))
        .withMessageContainingAll("results.json", complaint);
    assertThat(first.resolve("summary.md")).content().startsWith("# sound passes");
  }

  @Test
  void aFieldThatMayBeNullMayBeMissing() throws IOException {
    Folders.write(first, SampleRuns.test());
    String whole = Files.readString(first.resolve("results.json"));
    assertThat(whole).contains("\"search\":null,");
    Files.writeString(second.resolve("results.json"), whole.replace("\"search\":null,", ""));

    assertThat(RunFolder.read(second)).isEqualTo(RunFolder.read(first));
  }

  @Test
  void aWholeCataloguesPageIsUnderFiveMegabytes() throws IOException {
    Folders.write(first, SampleRuns.catalogue());

    assertThat(Files.size(first.resolve("report.html"))).isLessThan(5_000_000);
  }
}
