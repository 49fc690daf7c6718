package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.results.RunResults;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownSummaryTest {
  @Test
  void aSelectionHasItsWinnerMatrixAndWitnesses() {
    assertThat(markdown(SampleRuns.selection()).lines())
        .startsWith("# swift wins", "", "swift is the fastest.")
        .contains(
            "- **Tied with**: 1 other (close)",
            "| 1 (ties 1–2) | **swift** (winner) | 64 | pass (standard) | ≥ 20.0 (≥ 20.0 confirmed) | 9.50 | ✓ | ✓ | ✓ | ✓ | ✓ | ✓ |",
            "| 2 (ties 1–2) | close (incumbent) | 64 | pass† (quick) | ≥ 20.0 | 9.60 |  |  |  |  |  | ? |",
            "|  | late | 64 | fail (standard) | 15.0 | 8.25 | ✓ | ✓ | ✓ | 15.0 | ✓ | ✓ |",
            "name = swift",
            "murmurlab test --finding 'independence:3-byte keys'")
        .anyMatch(line -> line.contains("close: pass, with 1 constructed weakness"))
        .contains("- **Weakness**: Seed 7 erases the key.")
        .anyMatch(line -> line.contains("bits 3 and 35"))
        .anyMatch(line -> line.contains("threw on the empty key"));
  }

  @Test
  void aTestHasNoRanksOrTimes() {
    assertThat(markdown(SampleRuns.test()))
        .startsWith("# sound passes")
        .contains("| hash | bits | verdict | strength | sanity |");
  }

  @Test
  void aSearchHasItsMixersRoundsAndParameters() {
    assertThat(markdown(SampleRuns.mixerSearch()).lines())
        .contains(
            "| 2 | 16 85ebca6b 13 c2b2ae35 16 (the start) | 0.26 | sampled; interval 0.25–0.27 |",
            "| first | 100 | 20 |",
            "| shift | shift (20 of 80) |");
    assertThat(markdown(SampleRuns.fruitlessSearch()))
        .startsWith("# Nobody qualifies")
        .contains("All 2 that reached the round “sanity” dropped out");
  }

  @Test
  void thePaperNeverShowsNoHitsAsZero() {
    assertThat(markdown(SampleRuns.paper()).lines())
        .contains(
            "| authors | under 3e-6 (0.001) | **0.9999** (0.001) |",
            "- **Distinct hashes**: 1,003 (of 1,000,000 keys)");
  }

  @Test
  void thePaperHasNoSeedAndDoesNotStressNoise() {
    assertThat(markdown(SampleRuns.paper()))
        .contains("| lossy | 0.001 (0.001) | 0.00112 (0.001) |")
        .doesNotContain("Seed");
  }

  /** CommonMark's reference parser must find the same elements whatever the text is. */
  @Property(seed = "6", tries = 100)
  void usersTextStaysText(@ForAll("markup") String text) {
    String html = html(SampleRuns.saying(text));

    assertThat(tags(html)).isEqualTo(tags(html(SampleRuns.saying("plain"))));
    String escaped =
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    assertThat(html).contains("<p>" + escaped.replaceAll("\n+", " ").strip() + "</p>");
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.of(
            SampleRuns.HOSTILE,
            "1. a",
            "- a",
            "+ a",
            "---",
            "===",
            "# a",
            "> a",
            "a\n```\nb",
            "~~~",
            "_a_",
            "**",
            "|",
            "\\",
            "&lt;",
            "![a](b)",
            "<i>",
            "a\n\nb",
            "2) a",
            "a #")
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(pieces -> String.join("", pieces));
  }

  private static String markdown(RunResults run) {
    return ReportFiles.summary(run);
  }

  private static String html(RunResults run) {
    var tables = List.of(TablesExtension.create());
    Parser parser = Parser.builder().extensions(tables).build();
    return HtmlRenderer.builder().extensions(tables).build().render(parser.parse(markdown(run)));
  }

  private static List<String> tags(String html) {
    return Pattern.compile("<[^>]*>").matcher(html).results().map(MatchResult::group).toList();
  }
}
