package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.workbench.internal.report.chart.FitCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.LoadFormat;
import dev.murmurlab.workbench.internal.report.document.LoadFormat.IdealRow;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.report.document.Suite.Ending;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredFit;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The report of {@code fit}. */
record FitContent(FitRun run) implements RunContent {
  private static final String TERMS =
      "A hash is uneven if its loads are worse than chance explains; an ideal hash, which is a"
          + " random function, is called so at most once in 10,000 times. A bucket's load is the"
          + " keys in it. The probe length is the number of keys that a lookup compares to find a"
          + " key, where each bucket is a chain.";

  private static final String TIMES =
      "Times are for a sample of your keys, on this machine. That of a hash of a"
          + " String includes decoding them. "
          + Timing.NATIVE_CALL;

  @Override
  public Outline outline() {
    List<Block> opening = new ArrayList<>(List.of(facts()));
    run.caveats().forEach(caveat -> opening.add(new Paragraph(caveat)));
    // The first screen shows the hash to choose beside one to avoid.
    List<HashFit> first =
        Stream.of(Outcome.PASS, Outcome.FAIL)
            .flatMap(
                verdict -> run.fits().stream().filter(each -> each.verdict() == verdict).limit(1))
            .toList();
    first.forEach(hash -> picture(hash).ifPresent(opening::add));
    List<Section> sections = new ArrayList<>();
    if (run.fits().size() == 1) {
      opening.add(new Paragraph(TERMS));
    } else {
      sections.add(
          new Section("fits", "Hashes", table(), new Paragraph(TERMS), new Paragraph(TIMES))
              .alsoInTerminal());
      List<Block> pictures =
          run.fits().stream()
              .filter(each -> !first.contains(each))
              .flatMap(each -> picture(each).stream())
              .toList();
      if (!pictures.isEmpty()) {
        sections.add(new Section("loads", "The others' loads", pictures));
      }
    }
    sections.add(AboutSection.of(run.provenance(), false));
    String conclusion = run.fits().size() == 1 ? run.fits().get(0).explanation() : run.conclusion();
    return new Outline("fit", headline(), conclusion, opening, sections);
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "hash,buckets,reduce,verdict,maxLoad,idealMaxLoad,emptyBuckets,idealEmptyBuckets,"
            + "meanProbeLength,idealMeanProbeLength,log10p,nanos,nativeCall,summary",
        run.fits().stream().map(StoredFit::of).map(this::sheetRow).toList());
  }

  private List<Object> sheetRow(StoredFit fit) {
    return Sheet.row(
        fit.name(),
        run.table().buckets(),
        run.table().reduce(),
        Format.word(fit.verdict()),
        fit.maxLoad(),
        fit.idealMaxLoad(),
        fit.emptyBuckets(),
        fit.idealEmptyBuckets(),
        fit.meanProbeLength(),
        fit.idealMeanProbeLength(),
        fit.log10p(),
        fit.timing() == null ? null : fit.timing().nanos(),
        fit.timing() != null && fit.timing().includesNativeCall(),
        fit.summary());
  }

  @Override
  public List<Suite> suites() {
    return run.fits().stream().map(hash -> new Suite(hash.name(), List.of(test(hash)))).toList();
  }

  private Suite.Case test(HashFit hash) {
    Ending ending =
        switch (hash.verdict()) {
          case PASS -> Ending.PASSED;
          case FAIL -> Ending.FAILURE;
          case UNJUDGED -> Ending.SKIPPED;
          case ERROR -> Ending.ERROR;
        };
    String details = hash.explanation() + "\nRepeat: " + run.provenance().command();
    return new Suite.Case("is even in " + run.table().inWords(), ending, hash.summary(), details);
  }

  private String headline() {
    String where = " in " + run.table().inWords();
    if (run.fits().size() == 1) {
      HashFit hash = run.fits().get(0);
      return hash.name()
          + switch (hash.verdict()) {
            case PASS, FAIL -> " is " + hash.verdictWord() + where;
            case UNJUDGED, ERROR -> " could not be judged";
          };
    }
    long even = run.fits().stream().filter(each -> each.verdict() == Outcome.PASS).count();
    return even
        + " of "
        + run.fits().size()
        + " hashes "
        + (even == 1 ? "is" : "are")
        + " even"
        + where;
  }

  private Facts facts() {
    List<Fact> facts = new ArrayList<>();
    Fit fit = run.fits().get(0).fit();
    if (run.fits().size() == 1 && fit != null) {
      facts.add(
          new Fact(
              "Fullest bucket",
              Format.count(fit.maxLoad()),
              ideal(LoadFormat.mean(fit.idealMaxLoad()))));
      facts.add(
          new Fact(
              "Empty buckets",
              Format.count(fit.emptyBuckets()),
              ideal(LoadFormat.mean(fit.idealEmptyBuckets()))));
      facts.add(
          new Fact(
              "Mean probe length",
              LoadFormat.probes(fit.meanProbeLength()),
              ideal(LoadFormat.probes(fit.idealMeanProbeLength()))));
    }
    KeyFileSummary keys = run.provenance().keys();
    if (keys != null) {
      double load = (double) keys.distinct() / (double) run.table().buckets();
      facts.add(new Fact("Keys", Format.count(keys.distinct()), Format.number(load) + " a bucket"));
    }
    facts.add(
        new Fact("Buckets", Format.count(run.table().buckets()), "by " + run.table().reduce()));
    facts.add(new Fact("Hash seed", Format.seed(run.hashSeed())));
    return new Facts(facts);
  }

  private Block.Table table() {
    List<Column> columns =
        List.of(
            Column.text("Hash"),
            Column.text("Verdict"),
            Column.number("ns a key"),
            Column.number("Fullest bucket"),
            Column.number("Empty buckets"),
            Column.number("Mean probe length"));
    List<List<Cell>> rows = new ArrayList<>(run.fits().stream().map(this::row).toList());
    LoadFormat.idealRows(run.fits()).forEach(ideal -> rows.add(row(ideal)));
    return new Block.Table("", false, columns, rows);
  }

  private List<Cell> row(HashFit hash) {
    boolean even = hash.verdict() == Outcome.PASS;
    List<Cell> cells = new ArrayList<>();
    cells.add(
        Cell.of(hash.name())
            .withAside(hash.width() + " bits")
            .withNote(even ? "" : hash.explanation()));
    cells.add(Cell.of(hash.verdictWord()).withTone(even ? Tone.PASS : Tone.FAIL));
    cells.add(time(hash));
    Fit fit = hash.fit();
    if (fit == null) {
      cells.addAll(Collections.nCopies(3, Cell.BLANK));
    } else {
      cells.add(Cell.count(fit.maxLoad()));
      cells.add(Cell.count(fit.emptyBuckets()));
      cells.add(probes(fit.meanProbeLength()));
    }
    return cells;
  }

  private static List<Cell> row(IdealRow ideal) {
    Fit fit = ideal.fit();
    return List.of(
        Cell.of(ideal.name()).withTone(Tone.STRONG),
        Cell.BLANK,
        Cell.BLANK,
        Cell.of(LoadFormat.mean(fit.idealMaxLoad()), fit.idealMaxLoad()),
        Cell.of(LoadFormat.mean(fit.idealEmptyBuckets()), fit.idealEmptyBuckets()),
        probes(fit.idealMeanProbeLength()));
  }

  private static Cell probes(double length) {
    return Cell.of(LoadFormat.probes(length), length);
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

  private static Optional<Block> picture(HashFit hash) {
    return Optional.ofNullable(hash.fit()).map(fit -> FitCharts.loads(hash.name(), fit));
  }

  private static String ideal(String figure) {
    return "ideal " + figure;
  }
}
