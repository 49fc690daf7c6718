package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.results.RunResults;
import org.junit.jupiter.api.Test;

class TerminalTableTest {
  @Test
  void aSelectionFits100ColumnsAndExplainsItsWordsAndMarks() {
    String text = printed(SampleRuns.selection());

    assertThat(text)
        .containsPattern("2 \\(ties 1–2\\) +close .* 64 +pass† .* ≥ 20.0 ")
        .contains("promoted is the hash that our filters used", "A peer is", "† marks", "are tied");
    assertThat(printed(SampleRuns.saying("long-name-of-a-variant")).lines())
        .allMatch(line -> line.length() <= 100);
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }

  private static String printed(RunResults run) {
    return ReportFiles.terminal(run);
  }
}
