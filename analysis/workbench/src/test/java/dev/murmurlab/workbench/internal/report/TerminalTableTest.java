package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.cli.print.RunPrinter;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TerminalTableTest {
  @Test
  void aSelectionFits100ColumnsAndExplainsItsWordsAndMarks() {
    String text = printed(SampleRuns.selection());

    assertThat(text)
        .containsPattern("2= +close +64 .* ≥ 20.0 +pass† ")
        .contains(
            "promoted is the hash that our filters use", "A peer is", "† marks", "= marks a tie");
    assertThat(printed(SampleRuns.saying("long-name-of-a-variant")).lines())
        .allMatch(line -> line.length() <= 100);
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }

  private static String printed(RunResults run) {
    StringWriter text = new StringWriter();
    new RunPrinter(new PrintWriter(text)).print(run);
    return text.toString();
  }
}
