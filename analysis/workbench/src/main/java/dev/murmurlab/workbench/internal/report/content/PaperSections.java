package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.chart.PaperCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Authors;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.QuerySet;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a report says about the robustBF experiment. */
record PaperSections(PaperResults paper) {
  private static final double MIB = 1 << 20;

  List<Block> opening() {
    Authors authors = paper.authors();
    return List.of(
        new Paragraph(PaperVerdict.CITATION),
        new Facts(
            List.of(
                new Fact(
                    "The authors' grid",
                    authors.rows() + " × " + authors.columns(),
                    Format.count(authors.bits()) + " bits"),
                new Fact(
                    "Distinct hashes",
                    Format.count(authors.distinctHashes()),
                    "of " + Format.count(paper.count()) + " keys"),
                new Fact(
                    "Bits set",
                    Format.count(authors.bitsSet()),
                    Format.number(100.0 * authors.bitsSet() / authors.bits()) + "% of the grid"),
                new Fact(
                    "False positives",
                    Format.count(authors.evenOddFalsePositives()),
                    "of %s odd numbers, after adding the even ones"
                        .formatted(Format.count(authors.evenOddQueries()))))),
        new PaperCharts(paper).falsePositives(),
        new PaperCharts(paper).memory());
  }

  List<Section> sections() {
    return List.of(
        new Section(
                "rates",
                "False positives",
                new Paragraph(
                        "A rate is in bold where it is more than %s standard deviations above the target, which sampling noise does not explain."
                            .formatted(PaperVerdict.NOISE_SIGMAS))
                    .asDetail(),
                new Paragraph(
                    "The target is %s. Beside each rate is its"
                            .formatted(Format.number(paper.targetRate()))
                        + " theory: the same filter's rate under an ideal hash."
                        + " No hits in N queries is shown as under 3/N. A query set is fair if its"
                        + " absent keys come from the same population as the added ones."),
                rates(),
                querySets(),
                answers(),
                removal())
            .alsoInTerminal(),
        new Section(
                "filters",
                "Memory and time",
                new Paragraph(
                    "Bits set and times are taken on the paper's keys, and times include hashing. A"
                        + " filter that is emptier than theory predicts is evidence against its hash."),
                filters(),
                new Facts(
                    paper.filters().stream()
                        .map(f -> new Fact(f.name(), f.description()))
                        .toList()),
                new PaperCharts(paper).times())
            .alsoInTerminal(),
        new Section(
                "strides",
                "Block stride",
                new Paragraph(
                    "The authors' hash reads four bytes a block and advances by seven. Here is their"
                        + " filter with each stride. Choosing by the paper's query sets picks "
                        + paper.strideChosenByPaperSets()
                        + ". Those sets reward a hash for throwing input away, so read the even-odd column, which is fair."),
                strides(),
                new PaperCharts(paper).strideRates(),
                new PaperCharts(paper).strideHashes())
            .alsoInTerminal());
  }

  private Table rates() {
    List<Column> columns = new ArrayList<>(List.of(Column.text("filter (rate, and theory)")));
    for (QuerySet set : paper.querySets()) {
      if (set.absent() > 0) {
        columns.add(Column.number(set.name() + (set.fair() ? " (fair)" : "")));
      }
    }
    List<List<Cell>> rows = new ArrayList<>();
    for (Filter filter : paper.filters()) {
      List<Cell> row = new ArrayList<>(List.of(Cell.of(filter.name())));
      filter.answers().stream()
          .filter(answers -> answers.rate() != null)
          .map(answers -> rate(answers.rate()).withAside(Format.number(answers.expectedRate())))
          .forEach(row::add);
      rows.add(row);
    }
    return new Table("false-positives", "", false, columns, rows);
  }

  private Table querySets() {
    List<Column> columns =
        List.of(
            Column.text("query set"),
            Column.text("keys"),
            Column.number("added"),
            Column.number("asked for"),
            Column.number("absent"));
    List<List<Cell>> rows = new ArrayList<>();
    for (QuerySet set : paper.querySets()) {
      rows.add(
          List.of(
              Cell.of(set.name()).withAside(set.fair() ? "fair" : "the paper's"),
              Cell.of(set.description()),
              Cell.count(set.added()),
              Cell.count(set.queries()),
              Cell.count(set.absent())));
    }
    return new Table("query-sets", "The query sets", false, columns, rows);
  }

  private Table answers() {
    List<Column> columns =
        List.of(
            Column.text("filter"),
            Column.text("query set"),
            Column.number("false negatives"),
            Column.number("false positives"),
            Column.number("rate"),
            Column.number("95% interval"),
            Column.number("theory"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Filter filter : paper.filters()) {
      for (Answers answers : filter.answers()) {
        Rate rate = answers.rate();
        rows.add(
            List.of(
                Cell.of(filter.name()),
                Cell.of(answers.querySet()),
                Cell.count(answers.falseNegatives()),
                Cell.count(answers.falsePositives()),
                rate(rate),
                rate == null ? Cell.BLANK : Cell.of(interval(rate), rate.high()),
                rate == null ? Cell.BLANK : Cell.number(answers.expectedRate())));
      }
    }
    return new Table("answers", "Every count, with its interval and theory", true, columns, rows);
  }

  private Paragraph removal() {
    PaperResults.Removal removal = paper.removal();
    return new Paragraph(
        ("The counting filter can remove keys. With the lower half of its keys removed, it reports"
                + " them at a rate of %s (theory: %s), and has %s among the rest.")
            .formatted(
                rate(removal.rate()).text(),
                Format.number(removal.expectedRate()),
                Format.count(removal.falseNegatives(), "false negative", "false negatives")));
  }

  private Table filters() {
    List<Column> columns =
        List.of(
            Column.text("filter"),
            Column.number("MiB"),
            Column.number("bits a key"),
            Column.number("bits set"),
            Column.number("in theory"),
            Column.number("insert, ns"),
            Column.number("lookup, ns"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Filter filter : paper.filters()) {
      rows.add(
          List.of(
              Cell.of(filter.name()),
              fixed(filter.memoryBytes() / MIB, 2),
              fixed(filter.bitsPerKey(), 2),
              Cell.count(filter.bitsSet()),
              Cell.count(filter.expectedBitsSet()),
              fixed(filter.insertNanos(), 1),
              fixed(filter.lookupNanos(), 1)));
    }
    return new Table("filters", "", false, columns, rows);
  }

  private Table strides() {
    List<Column> columns =
        List.of(
            Column.number("stride"),
            Column.text("hash"),
            Column.number("distinct hashes"),
            Column.number("bits set").asDetail(),
            Column.number("paper's sets"),
            Column.number("even-odd"),
            Column.text("sanity").asDetail(),
            Column.text("battery"));
    List<List<Cell>> rows = new ArrayList<>();
    for (Stride stride : paper.strides()) {
      Cell hash =
          Cell.of(stride.variant()).withNote(Objects.requireNonNullElse(stride.reason(), ""));
      boolean chosen = stride.variant().equals(paper.strideChosenByPaperSets());
      rows.add(
          List.of(
              Cell.count(stride.stride()),
              chosen ? hash.withAside("what the paper's queries would pick") : hash,
              Cell.count(stride.distinctHashes()),
              Cell.count(stride.bitsSet()),
              rate(stride.paperSets()),
              rate(stride.evenOdd()),
              verdict(stride.passesSanity()),
              verdict(stride.passesBattery())));
    }
    return new Table("strides", "", false, columns, rows);
  }

  private Cell rate(@Nullable Rate rate) {
    if (rate == null) {
      return Cell.BLANK;
    }
    Cell cell =
        rate.hits() == 0
            ? Cell.of("under " + Format.number(rate.high()), 0)
            : Cell.number(rate.value());
    String counts = Format.count(rate.hits()) + " of " + Format.count(rate.queries());
    return cell.withNote(counts + "; interval " + interval(rate))
        .withTone(new PaperVerdict(paper).missesTarget(rate) ? Tone.STRONG : Tone.PLAIN);
  }

  private static String interval(Rate rate) {
    return Format.number(rate.low(), 4) + " to " + Format.number(rate.high(), 4);
  }

  private static Cell fixed(double value, int decimals) {
    return Cell.of(Format.fixed(value, decimals), value);
  }

  private static Cell verdict(boolean passed) {
    return passed ? Cell.of("pass").withTone(Tone.PASS) : Cell.of("fail").withTone(Tone.FAIL);
  }
}
