package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.chart.FitCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a report of {@code fit} says of all its hashes as one kind of table. */
final class KindSection {
  private final FitRun run;
  private final TableKind kind;
  private final List<Result> results = new ArrayList<>();

  private record Result(HashFit hash, Fit whole, KindFit fit) {}

  private KindSection(FitRun run, TableKind kind) {
    this.run = run;
    this.kind = kind;
    for (HashFit hash : run.fits()) {
      Fit whole = hash.fit();
      if (whole != null) {
        whole.kinds().stream()
            .filter(fit -> fit.kind() == kind)
            .forEach(fit -> results.add(new Result(hash, whole, fit)));
      }
    }
  }

  /** One for each kind that was judged, or an empty one if no hash worked. */
  static List<KindSection> of(FitRun run) {
    List<KindSection> judged =
        Stream.of(TableKind.values())
            .map(kind -> new KindSection(run, kind))
            .filter(section -> !section.results.isEmpty())
            .toList();
    return judged.isEmpty() ? List.of(new KindSection(run, TableKind.CHAINED)) : judged;
  }

  boolean fails() {
    return results.stream().anyMatch(result -> result.fit().verdict() == Verdict.FAIL);
  }

  /** The first hash's figures. */
  List<Fact> facts() {
    return figures().stream()
        .map(figure -> new Fact(heading(figure), figure.valueText(), "ideal " + figure.idealText()))
        .toList();
  }

  private List<FitFigure> figures() {
    return results.isEmpty() ? List.of() : results.get(0).fit().figures();
  }

  /** For the first screen: the hash to choose beside one to avoid. */
  List<Block> firstPictures() {
    return first().stream().map(this::picture).toList();
  }

  private List<Result> first() {
    return Stream.of(Verdict.PASS, Verdict.FAIL)
        .flatMap(
            verdict -> results.stream().filter(each -> each.fit().verdict() == verdict).limit(1))
        .toList();
  }

  private Block picture(Result result) {
    return new FitCharts(
            run.table(),
            "%s: %s%s."
                .formatted(
                    title(),
                    Optional.ofNullable(run.provenance().keys())
                        .map(keys -> Format.count(keys.distinct(), "key", "keys") + " in ")
                        .orElse(""),
                    run.table().inWords()),
            results.stream().map(Result::fit).toList())
        .of(result.hash().name(), result.fit());
  }

  /** What the figures mean, and for a lone hash the keys that show its fault. */
  List<Block> notes() {
    List<Block> notes = new ArrayList<>();
    if (run.fits().size() == 1 && fails()) {
      KindFit fit = results.get(0).fit();
      if (fit.cause() == Fit.Cause.HASH && !fit.witnesses().isEmpty()) {
        String where =
            kind == TableKind.LINEAR ? "longest run" : "fullest " + FitCharts.bucket(kind);
        notes.add(
            new Paragraph("In the " + where + ": " + String.join(", ", fit.witnesses()) + "."));
      }
    }
    if (!results.isEmpty()) {
      notes.add(new Paragraph(terms()).asDetail());
    }
    return notes;
  }

  /**
   * The table of hashes, and the pictures.
   *
   * @param leads whether {@link #firstPictures} are on the first screen already
   * @param isFirst whether it gives what holds for all kinds: times, and the hashes with an error
   */
  Section section(boolean leads, boolean isFirst) {
    List<Block> blocks = new ArrayList<>(List.of(table(isFirst)));
    blocks.addAll(notes());
    List<Result> shown = leads ? first() : List.of();
    results.stream().filter(each -> !shown.contains(each)).map(this::picture).forEach(blocks::add);
    return new Section(isFirst ? "fits" : Format.word(kind), title(), blocks).alsoInTerminal();
  }

  private Block.Table table(boolean isFirst) {
    boolean timed = isFirst && run.fits().stream().anyMatch(hash -> hash.timing() != null);
    List<Column> columns =
        new ArrayList<>(List.of(Column.text("Hash"), Column.text("Verdict, " + Format.word(kind))));
    figures().forEach(figure -> columns.add(Column.number(heading(figure))));
    if (timed) {
      columns.add(Column.number("ns a key (your keys)"));
    }
    List<List<Cell>> rows = new ArrayList<>();
    results.forEach(result -> rows.add(row(result, timed)));
    for (HashFit hash : run.fits()) {
      if (isFirst && hash.fit() == null) {
        Cell name = Cell.of(hash.name()).withNote(hash.summary());
        rows.add(new ArrayList<>(List.of(name, Cell.of("error").withTone(Tone.FAIL))));
      }
    }
    rows.addAll(idealRows());
    rows.forEach(row -> row.addAll(Collections.nCopies(columns.size() - row.size(), Cell.BLANK)));
    return new Block.Table(Format.word(kind), "", false, columns, rows);
  }

  private List<Cell> row(Result result, boolean timed) {
    KindFit fit = result.fit();
    Cell verdict =
        switch (fit.verdict()) {
          case PASS -> Cell.of("even").withTone(Tone.PASS);
          case FAIL -> Cell.of("uneven").withTone(Tone.FAIL);
          case UNJUDGED -> Cell.of("unjudged").withTone(Tone.FAIL);
        };
    List<Cell> cells = new ArrayList<>();
    cells.add(Cell.of(result.hash().name()).withNote(note(result)));
    cells.add(fit.cause() == null ? verdict : verdict.withAside(Format.word(fit.cause())));
    fit.figures().forEach(figure -> cells.add(Cell.of(figure.valueText(), figure.value())));
    if (timed) {
      cells.add(time(result.hash()));
    }
    return cells;
  }

  /**
   * A hash's fault is told once, at the first kind that shows it, unless the conclusion tells it.
   */
  private String note(Result result) {
    Fit whole = result.whole();
    boolean decides =
        whole.kinds().stream()
            .filter(fit -> fit.cause() == Fit.Cause.HASH)
            .limit(1)
            .anyMatch(result.fit()::equals);
    if (!decides || run.fits().size() == 1) {
      return "";
    }
    return result.fit().summary() + (whole.remedy() == null ? "" : " " + whole.remedy());
  }

  /** Ideal hashes of two widths share a row, unless their figures differ. */
  private List<List<Cell>> idealRows() {
    Map<List<String>, List<Result>> alike =
        results.stream()
            .collect(
                Collectors.groupingBy(
                    each -> each.fit().figures().stream().map(FitFigure::idealText).toList(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<List<Cell>> rows = new ArrayList<>();
    for (List<Result> group : alike.values()) {
      String widths =
          group.stream()
              .map(each -> Integer.toString(each.hash().width()))
              .distinct()
              .collect(Collectors.joining(" or ", " of ", " bits"));
      Cell name = Cell.of("An ideal hash" + (alike.size() == 1 ? "" : widths));
      List<Cell> row = new ArrayList<>(List.of(name.withTone(Tone.STRONG), Cell.BLANK));
      group
          .get(0)
          .fit()
          .figures()
          .forEach(each -> row.add(Cell.of(each.idealText(), each.ideal())));
      rows.add(row);
    }
    return rows;
  }

  private static Cell time(HashFit hash) {
    Timing timing = hash.timing();
    if (timing == null) {
      return Cell.BLANK;
    }
    String nanos = Format.fixed(timing.nanos(), 1);
    return hash.hasNativeTime()
        ? Cell.of(nanos).withAside("native")
        : Cell.of(nanos, timing.nanos());
  }

  private String heading(FitFigure figure) {
    String label = figure.name().label().replace("bucket", FitCharts.bucket(kind));
    return Character.toUpperCase(label.charAt(0)) + label.substring(1);
  }

  private String title() {
    return switch (kind) {
      case CHAINED -> "As a chained table";
      case LINEAR -> "Under linear probing";
      case RING -> "On the ring";
      case PARTITIONS -> "As partitions of rows";
      case HYPERLOGLOG -> "As a HyperLogLog sketch";
    };
  }

  private String terms() {
    return switch (kind) {
      case CHAINED ->
          "Each bucket is a chain of distinct keys. The probe length is the number of keys that a"
              + " lookup compares to find a key.";
      case LINEAR ->
          "A key whose slot is taken tries the next, so full slots form runs. A probe reads one"
              + " slot. A miss starts at a random slot, and reads to the end of its run.";
      case RING ->
          "The same hash places the nodes' points, and a distinct key belongs to the next point.";
      case PARTITIONS ->
          "A key counts as often as it occurs. A fair share is the rows over the partitions.";
      case HYPERLOGLOG ->
          "A sketch counts on chance, so a hash that is too even is at fault as well. The ideal"
              + " estimate is the true count, and the ideal error is the standard error.";
    };
  }
}
