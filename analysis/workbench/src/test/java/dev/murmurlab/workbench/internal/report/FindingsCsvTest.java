package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.murmurlab.workbench.internal.report.content.RunContent;
import dev.murmurlab.workbench.internal.report.render.SheetCsv;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsCsvTest {
  @Test
  void hasARowForEachFindingOfEachTrial() throws IOException {
    List<Map<String, String>> rows = rows(SampleRuns.selection());

    assertThat(rows).hasSize(12 + 1 + 7 + 2 + 6);
    assertThat(rows.get(19))
        .containsEntry("variant", "late")
        .containsEntry("trial", "confirmation")
        .containsEntry("seed", "0xfedcba9876543211")
        .containsEntry("effect", "0.004")
        .containsEntry("log10p", "-11.0")
        .containsEntry("verdict", "fail")
        .containsEntry("witness", "bits 3 and 35")
        .containsEntry("command", "murmurlab test --finding 'independence:3-byte keys'");
  }

  @Test
  void holdsTheMixersOfAMixerSearch() throws IOException {
    assertThat(csv(SampleRuns.mixerSearch()).lines())
        .startsWith(
            "mixer,bias,low,high,exact",
            "\"16 7feb352d 15 846ca68b 16\",0.1735,0.1735,0.1735,true");
  }

  @Test
  void holdsTheAnswersOfThePapersFilters() throws IOException {
    List<Map<String, String>> rows = rows(SampleRuns.paper());

    assertThat(rows).hasSize(6);
    assertThat(rows.get(0)).containsEntry("querySet", "same").containsEntry("rate", "");
    assertThat(rows.get(2))
        .containsEntry("falsePositives", "499950")
        .containsEntry("absent", "500000")
        .containsEntry("rate", "0.9999");
  }

  @ParameterizedTest
  @ValueSource(strings = {SampleRuns.HOSTILE, "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\n=1,\"2"})
  void aFormulaStaysText(String text) throws IOException {
    assertThat(rows(SampleRuns.saying(text)).get(6))
        .containsEntry("variant", "'" + text + "2")
        .containsEntry("keys", "'" + text)
        .containsEntry("witness", "'" + text);
  }

  @Test
  void aSemicolonCannotStartACell() throws IOException {
    assertThat(csv(SampleRuns.saying("a;=1"))).contains("\n\"a;=1\",");
  }

  private static String csv(RunResults run) throws IOException {
    return SheetCsv.of(RunContent.of(run).findings());
  }

  private static List<Map<String, String>> rows(RunResults run) throws IOException {
    return new CsvMapper()
        .readerForMapOf(String.class)
        .with(CsvSchema.emptySchema().withHeader())
        .<Map<String, String>>readValues(csv(run))
        .readAll();
  }
}
