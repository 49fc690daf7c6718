package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import dev.murmurlab.workbench.internal.cli.Jvm;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** The files of {@code report --export}, read by an XML parser, a CSV parser and LaTeX. */
class ExportTest {
  private static final String TEX = "\\input{secret} $x^2_i$ 100% #1 ~ a--b <\"|> [2] ≥ log₂";

  @TempDir Path folder;

  @Test
  void everyFigureAndTableHasAFileUnderAStableName() throws Exception {
    export(SampleRuns.selection());
    assertThat(folder.resolve("figures").toFile().list())
        .contains(
            "fastest.svg",
            "speed-against-strength.svg",
            "late_confirmation-1_avalanche.svg",
            "rival_screening_collisions.svg")
        .hasSize(2 + 4 * 7);
    assertThat(folder.resolve("tables").toFile().list())
        .contains("verdicts.csv", "verdicts.tex", "swift_screening_findings.tex")
        .hasSize(2 * (1 + 7));
    assertThat(svg("broken_screening_avalanche.svg").getTextContent())
        .contains("Avalanche of broken", "Flips on 8-byte keys, in quick", "standard deviations");
    assertThat(svg("fastest.svg").getTextContent()).contains("ns a key (1..32 bytes)");
    assertThat(csv("verdicts.csv").get(1))
        .startsWith("1", "ties 1–2", "swift", "winner")
        .contains("9.50")
        .containsSequence("20.0", "≥");
  }

  @Test
  void exportsOutliveARedrawingButNotTheirRunAndAnEditedOneIsKept() throws Exception {
    export(SampleRuns.selection());
    Path edited = Files.writeString(folder.resolve("tables/verdicts.tex"), "mine");
    assertThat(Run.of("report", folder).status()).isZero();
    assertThat(folder.resolve("figures/fastest.svg")).exists();
    assertThat(Run.of("report", folder, "--export").err()).hasLineCount(1).contains("verdicts.tex");
    Folders.write(folder, SampleRuns.test());
    assertThat(folder.resolve("figures/fastest.svg")).doesNotExist();
    assertThat(edited).hasContent("mine");
  }

  @Test
  void usersTextStaysTextInSvgAndCsv() throws Exception {
    export(SampleRuns.saying("../" + SampleRuns.HOSTILE));
    for (String name : folder.resolve("figures").toFile().list()) {
      assertThat(name).matches("[\\w-]+\\.svg");
      assertThat(svg(name).getElementsByTagName("b").getLength()).isZero();
    }
    export(SampleRuns.saying(SampleRuns.HOSTILE));
    assertThat(svg("fastest.svg").getTextContent()).contains(SampleRuns.HOSTILE);
    assertThat(csv("verdicts.csv").get(1)).contains("'" + SampleRuns.HOSTILE);
  }

  @Test
  void latexSetsEveryTableAndObeysNoneOfTheirText() throws Exception {
    assumeTrue(
        Engine.onPath("latex").isPresent() || System.getenv("CI") != null, "latex is missing");
    StringBuilder tables = new StringBuilder();
    for (RunResults run :
        List.of(
            SampleRuns.saying(TEX),
            SampleRuns.selection(),
            SampleRuns.paper(),
            SampleRuns.mixerSearch())) {
      ReportFiles.exports(run)
          .forEach((name, text) -> tables.append(name.endsWith(".tex") ? text + "\n" : ""));
    }
    Files.writeString(
        folder.resolve("paper.tex"),
        "\\documentclass{article}\\begin{document}\n" + tables + "\\end{document}");
    Run latex =
        Jvm.shell(
            folder, "latex -halt-on-error -interaction=nonstopmode paper.tex && dvitype paper.dvi");
    assertThat(latex.status()).as(latex.out()).isZero();
    assertThat(latex.out()).contains("secret", "100%", "a--b").doesNotContain("Missing character");
  }

  private void export(RunResults run) throws IOException {
    Folders.write(folder, run);
    Run exported = Run.of("report", folder, "--export");
    assertThat(exported.status()).as(exported.err()).isZero();
  }

  private Element svg(String name) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("figures").resolve(name).toFile())
        .getDocumentElement();
  }

  private List<List<String>> csv(String name) throws IOException {
    return new CsvMapper()
        .readerForListOf(String.class)
        .with(CsvParser.Feature.WRAP_AS_ARRAY)
        .<List<String>>readValues(folder.resolve("tables").resolve(name).toFile())
        .readAll();
  }
}
