package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.report.document.Suite.Ending;
import dev.murmurlab.workbench.internal.results.FitRun;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredFit;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The report of {@code fit}. */
record FitContent(FitRun run) implements RunContent {
  private static final String TERMS =
      "A hash is uneven if it does worse than chance explains; an ideal hash, which is a random"
          + " function, is blamed at most once in 10,000 times.";

  private static final String TIMES =
      "Times are for a sample of your keys, on this machine. That of a hash of a"
          + " String includes decoding them. "
          + Timing.NATIVE_CALL;

  @Override
  public Outline outline() {
    List<KindSection> kinds = KindSection.of(run);
    KindSection lead = kinds.stream().filter(KindSection::fails).findFirst().orElse(kinds.get(0));
    // A lone hash in one kind of table has its figures at the top, and needs no table of them.
    boolean brief = run.fits().size() == 1 && kinds.size() == 1;
    List<Fact> facts = new ArrayList<>(brief ? lead.facts() : List.of());
    facts.addAll(facts());
    List<Block> opening = new ArrayList<>(List.of(new Facts(facts)));
    run.caveats().forEach(caveat -> opening.add(new Paragraph(caveat)));
    opening.addAll(lead.firstPictures());
    List<Section> sections = new ArrayList<>();
    if (brief) {
      opening.addAll(lead.notes());
    } else {
      kinds.forEach(kind -> sections.add(kind.section(kind == lead, kind == kinds.get(0))));
    }
    List<Block> terms = new ArrayList<>(List.of(new Paragraph(TERMS + tolerance())));
    if (run.fits().stream().anyMatch(hash -> hash.timing() != null)) {
      terms.add(new Paragraph(TIMES));
    }
    sections.add(new Section("terms", "How to read this", terms));
    sections.add(AboutSection.of(run.provenance(), false));
    String conclusion = run.fits().size() == 1 ? run.fits().get(0).explanation() : run.conclusion();
    return new Outline("fit", headline(), conclusion, opening, sections);
  }

  private String tolerance() {
    Double tolerance = run.table().tolerance();
    return tolerance == null
        ? ""
        : " The keys or the table are the cause if, with any hash, they give some bucket over "
            + Format.number(tolerance)
            + " times a fair share, and these keys show it. A remedy was tried on these keys.";
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "hash,buckets,reduce,verdict,maxLoad,idealMaxLoad,emptyBuckets,idealEmptyBuckets,"
            + "meanProbeLength,idealMeanProbeLength,log10p,nanos,nativeCall,summary,cause,remedy,"
            + "skew,hitProbes,missProbes,longestRun,estimate",
        run.fits().stream().map(this::sheetRow).toList());
  }

  private List<Object> sheetRow(HashFit hash) {
    StoredFit fit = StoredFit.of(hash);
    return Sheet.row(
        fit.name(),
        run.table().cells(),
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
        fit.summary(),
        fit.cause() == null ? null : Format.word(fit.cause()),
        fit.remedy(),
        value(hash, Name.SKEW),
        value(hash, Name.HIT_PROBES),
        value(hash, Name.MISS_PROBES),
        value(hash, Name.LONGEST_RUN),
        value(hash, Name.ESTIMATE));
  }

  private static @Nullable Double value(HashFit hash, Name name) {
    return Optional.ofNullable(hash.fit())
        .flatMap(fit -> fit.figure(name))
        .map(FitFigure::value)
        .orElse(null);
  }

  @Override
  public List<Suite> suites() {
    return run.fits().stream().map(hash -> new Suite(hash.name(), List.of(test(hash)))).toList();
  }

  private Suite.Case test(HashFit hash) {

    String details = hash.explanation() + "\nRepeat: " + run.provenance().command();
    return new Suite.Case(
        "is even in " + run.table().inWords(), Ending.of(hash.verdict()), hash.summary(), details);
  }

  private String headline() {
    String where = " in " + run.table().inWords();
    if (run.fits().size() == 1) {
      HashFit hash = run.fits().get(0);
      return hash.name()
          + switch (hash.verdict()) {
            case PASS -> " is even" + where;
            case FAIL ->
                (run.table().named() == FitTable.Named.HYPERLOGLOG ? " miscounts" : " is uneven")
                    + where;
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

  private List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    FitTable table = run.table();
    KeyFileSummary keys = run.provenance().keys();
    if (keys != null) {
      String remark =
          keys.duplicates() > 0
              ? "in " + Format.count(keys.distinct() + keys.duplicates()) + " rows"
              : Format.number((double) keys.distinct() / (double) table.cells())
                  + (table.ring() == null ? " a bucket" : " a node");
      facts.add(new Fact("Keys", Format.count(keys.distinct()), remark));
    }
    String how = "by " + table.reduce();
    if (table.ring() != null) {
      how = Format.count(table.ring().points(), "point", "points") + " each";
    } else if (table.keyGroups() != null) {
      how = "in " + Format.count(table.keyGroups()) + " key groups";
    } else if (table.named() == FitTable.Named.HASHMAP) {
      how = "by h ^ h >>> 16 and a mask";
    }
    facts.add(
        new Fact(table.ring() == null ? "Buckets" : "Nodes", Format.count(table.buckets()), how));
    facts.add(new Fact("Hash seed", Format.seed(run.hashSeed())));
    FitTable.SecondLevel then = table.then();
    if (then != null) {
      facts.add(
          new Fact(
              "Each divided into",
              Format.count(then.buckets()),
              "by %s of %s, seed %s"
                  .formatted(
                      then.reduce(),
                      Objects.requireNonNullElse(then.hash(), "the same hash"),
                      Format.seed(then.hashSeed()))));
    }
    return facts;
  }
}
