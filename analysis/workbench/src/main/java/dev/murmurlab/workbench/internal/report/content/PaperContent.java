package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.PaperRun;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code paper}. */
record PaperContent(PaperRun run) implements RunContent {
  @Override
  public Outline outline() {
    PaperSections paper = new PaperSections(run.paper());
    List<Section> sections = new ArrayList<>(paper.sections());
    // The experiment fixes its keys and seeds, and takes none from the user.
    sections.add(AboutSection.of(run.provenance(), false));
    PaperVerdict verdict = new PaperVerdict(run.paper());
    return new Outline("paper", verdict.headline(), verdict.reason(), paper.opening(), sections);
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "filter,querySet,falseNegatives,falsePositives,absent,rate,low,high,expectedRate",
        run.paper().filters().stream()
            .flatMap(filter -> filter.answers().stream().map(answers -> row(filter, answers)))
            .toList());
  }

  @Override
  public List<Suite> suites() {
    return run.paper().filters().stream().map(PaperContent::suite).toList();
  }

  private static List<Object> row(Filter filter, Answers answers) {
    Rate rate = answers.rate();
    return Sheet.row(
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

  private static Suite suite(Filter filter) {
    long lost = filter.answers().stream().mapToLong(Answers::falseNegatives).sum();
    String message = Format.count(lost, "false negative", "false negatives");
    return new Suite(
        filter.name(), List.of(Suite.Case.of("finds every added key", lost == 0, message)));
  }
}
