package dev.murmurlab.workbench.internal.report;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** findings.csv: a run's measurements at full precision, one a row. */
final class FindingsCsv {
  private static final String FINDING_COLUMNS =
      "variant,role,trial,profile,seed,check,keys,measure,samples,observed,expected,effect,log10p,"
          + "verdict,summary,witness,command";
  private static final String MIXER_COLUMNS = "mixer,bias,low,high,exact";
  private static final String PAPER_COLUMNS =
      "filter,querySet,falseNegatives,falsePositives,absent,rate,low,high,expectedRate";

  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private final SequenceWriter rows;

  private FindingsCsv(SequenceWriter rows) {
    this.rows = rows;
  }

  static String of(RunResults run) throws IOException {
    StringWriter text = new StringWriter();
    // Where a spreadsheet splits at semicolons, unquoted text could hide a formula behind one.
    CsvMapper mapper =
        CsvMapper.builder().enable(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS).build();
    try (SequenceWriter rows = mapper.writer().writeValues(text)) {
      FindingsCsv csv = new FindingsCsv(rows);
      PaperResults paper = run.paper();
      SearchResults search = run.search();
      if (paper != null) {
        text.append(PAPER_COLUMNS).append('\n');
        csv.addAnswers(paper.filters());
      } else if (search != null && !search.mixers().isEmpty()) {
        text.append(MIXER_COLUMNS).append('\n');
        csv.addMixers(search.mixers());
      } else {
        text.append(FINDING_COLUMNS).append('\n');
        for (VariantResult variant : run.variants()) {
          csv.addFindings(variant);
        }
      }
    }
    return text.toString();
  }

  private void addFindings(VariantResult variant) throws IOException {
    String stage = "screening";
    for (Trial trial : Evidence.trials(variant)) {
      for (Finding finding : trial.findings()) {
        add(
            variant.name(),
            Format.word(variant.role()),
            stage,
            trial.profile(),
            Format.seed(trial.seed()),
            finding.check(),
            finding.keys(),
            finding.measure(),
            finding.samples(),
            finding.observed(),
            finding.expected(),
            finding.effect(),
            finding.log10p(),
            Format.word(finding.verdict()),
            finding.summary(),
            finding.witness(),
            trial.repeat(finding));
      }
      stage = "confirmation";
    }
  }

  private void addMixers(List<MixerResult> mixers) throws IOException {
    for (MixerResult mixer : mixers) {
      add(mixer.mixer(), mixer.bias(), mixer.low(), mixer.high(), mixer.exact());
    }
  }

  private void addAnswers(List<Filter> filters) throws IOException {
    for (Filter filter : filters) {
      for (Answers answers : filter.answers()) {
        Rate rate = answers.rate();
        add(
            filter.name(),
            answers.querySet(),
            answers.falseNegatives(),
            answers.falsePositives(),
            rate == null ? 0 : rate.queries(),
            rate == null ? null : rate.value(),
            rate == null ? null : rate.low(),
            rate == null ? null : rate.high(),
            answers.expectedRate());
      }
    }
  }

  private void add(@Nullable Object... values) throws IOException {
    rows.write(Arrays.stream(values).map(FindingsCsv::cell).toList());
  }

  /** Spreadsheets take a cell that starts with an apostrophe as text. */
  private static Object cell(@Nullable Object value) {
    if (value instanceof String text) {
      return (FORMULA.matcher(text).lookingAt() ? "'" : "") + Format.printable(text);
    }
    return value == null ? "" : value;
  }
}
