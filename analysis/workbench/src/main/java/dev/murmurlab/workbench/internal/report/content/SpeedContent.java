package dev.murmurlab.workbench.internal.report.content;

import static java.util.Objects.requireNonNull;

import dev.murmurlab.workbench.internal.report.chart.LengthCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.SpeedRun.HashSpeed;
import dev.murmurlab.workbench.internal.results.SpeedRun.Leaders;
import dev.murmurlab.workbench.internal.results.SpeedRun.SpeedPoint;
import dev.murmurlab.workbench.internal.results.subject.Lengths.Span;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The report of {@code speed}. */
public record SpeedContent(SpeedRun run) implements RunContent {
  /** The file that has every time. */
  public static final String SHEET = "speed.csv";

  @Override
  public Outline outline() {
    List<Block> opening = new ArrayList<>();
    List<Section> sections = new ArrayList<>();
    if (any(timing -> true)) {
      Stream.of(Mode.values()).forEach(mode -> opening.add(LengthCharts.relative(run, mode)));
      sections.add(
          new Section(
                  "times",
                  "Times",
                  new Paragraph(key()),
                  table(Mode.LATENCY),
                  table(Mode.THROUGHPUT))
              .alsoInTerminal());
      sections.add(
          new Section(
              "absolute",
              "On this machine",
              LengthCharts.absolute(run, Mode.LATENCY),
              LengthCharts.absolute(run, Mode.THROUGHPUT)));
    }
    sections.add(AboutSection.of(run.provenance(), false));
    return new Outline("speed", headline(), run.conclusion(), opening, sections);
  }

  private String headline() {
    List<Leaders> leaders =
        Stream.of(Mode.values())
            .flatMap(mode -> spans().stream().map(span -> Leaders.of(run.speeds(), span, mode)))
            .toList();
    if (run.speeds().size() == 1 || !any(timing -> true)) {
      return "The speed of " + Format.list(run.speeds().stream().map(HashSpeed::name).toList());
    }
    if (leaders.stream().anyMatch(each -> !each.ranked())) {
      return "Some times are too noisy to rank";
    }
    List<String> always =
        run.speeds().stream()
            .map(HashSpeed::name)
            .filter(name -> leaders.stream().allMatch(each -> each.names().contains(name)))
            .toList();
    return always.isEmpty()
        ? "No hash is the fastest throughout"
        : always.size() == 1
            ? "Of these, none is faster than " + always.get(0)
            : Format.list(always) + " tie for the fastest";
  }

  private String key() {
    return "A range is its lengths in shuffled order."
        + (run.speeds().size() > 1
            ? " ★ marks the fastest at a length, and any that tie with it."
            : "")
        + (any(Timing::isTooWide)
            ? " ~ marks a time whose rounds disagreed too much to settle a tie."
            : "")
        + (any(Timing::includesNativeCall)
            ? " A native hash's time includes the call from Java."
            : "")
        + (any(Timing::isOfMixer)
            ? " A mixer's time is for a word, and is not ranked against hashes."
            : "");
  }

  private Table table(Mode mode) {
    String title =
        mode == Mode.LATENCY
            ? "Latency in ns a key, where each call waits for the one before"
            : "Throughput in ns a key, where the calls are independent";
    // The shorter list goes across, so that the table fits a terminal.
    return run.speeds().size() <= spans().size()
        ? table(
            mode,
            title,
            "bytes",
            spans(),
            SpeedContent::label,
            run.speeds(),
            HashSpeed::name,
            (span, hash) -> cell(hash, span, mode))
        : table(
            mode,
            title,
            "hash",
            run.speeds(),
            hash -> Cell.of(hash.name()),
            spans(),
            Span::inWords,
            (hash, span) -> cell(hash, span, mode));
  }

  private static <R, C> Table table(
      Mode mode,
      String title,
      String corner,
      List<R> rows,
      Function<R, Cell> label,
      List<C> columns,
      Function<C, String> heading,
      BiFunction<R, C, Cell> cell) {
    return new Table(
        Format.word(mode),
        title,
        false,
        Stream.concat(
                Stream.of(Column.text(corner + " (ns a key)")),
                columns.stream().map(heading).map(Column::number))
            .toList(),
        rows.stream()
            .map(
                row ->
                    Stream.concat(
                            Stream.of(label.apply(row)),
                            columns.stream().map(column -> cell.apply(row, column)))
                        .toList())
            .toList());
  }

  private static Cell label(Span span) {
    return Cell.of(span.label(), span.mean());
  }

  private Cell cell(HashSpeed hash, Span span, Mode mode) {
    Leaders leaders = Leaders.of(run.speeds(), span, mode);
    boolean leads =
        run.speeds().size() > 1 && leaders.ranked() && leaders.names().contains(hash.name());
    return hash.at(span, mode)
        .map(
            time ->
                Cell.of(
                        (leads ? "★" : "")
                            + (time.isTooWide() ? "~" : "")
                            + Format.nanos(time.nanos()),
                        time.nanos())
                    .withTone(leads ? Cell.Tone.STRONG : Cell.Tone.PLAIN)
                    .withNote(
                        "99% interval "
                            + Format.nanos(time.low())
                            + "–"
                            + Format.nanos(time.high())))
        .orElse(Cell.BLANK);
  }

  private List<Span> spans() {
    return run.lengths().spans();
  }

  private boolean any(Predicate<Timing> test) {
    return run.speeds().stream()
        .flatMap(each -> each.times().stream())
        .map(SpeedPoint::timing)
        .anyMatch(test);
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "hash,bytes,mode,nanos,low,high,tooWide,meanBytes,gigabytesPerSecond,reference,ratio,ratioLow,ratioHigh,nativeCall",
        run.speeds().stream()
            .flatMap(hash -> hash.times().stream().map(point -> row(hash, point)))
            .toList());
  }

  private static List<Object> row(HashSpeed hash, SpeedPoint point) {
    Timing time = point.timing();
    Timing.Ratio ratio = requireNonNull(time.ratio());
    double bytes = point.bytes().spans().get(0).mean();
    return Sheet.row(
        hash.name(),
        point.bytes().toString(),
        Format.word(point.mode()),
        time.nanos(),
        time.low(),
        time.high(),
        time.isTooWide(),
        bytes,
        bytes / time.nanos(),
        ratio.reference(),
        ratio.value(),
        ratio.low(),
        ratio.high(),
        time.includesNativeCall());
  }

  @Override
  public Map<String, Sheet> otherSheets() {
    return Map.of(SHEET, findings());
  }

  @Override
  public List<Suite> suites() {
    return run.speeds().stream()
        .map(
            hash ->
                new Suite(
                    hash.name(),
                    List.of(
                        hash.error() == null
                            ? Suite.Case.of("is timed", true, "")
                            : new Suite.Case("is timed", Suite.Ending.ERROR, hash.error(), ""))))
        .toList();
  }
}
