package dev.murmurlab.workbench.internal.report.content;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Cell.Tone;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.report.document.Suite.Ending;
import dev.murmurlab.workbench.internal.results.PairRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.TriedPairs;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The report of {@code pair}. */
record PairContent(PairRun run) implements RunContent {
  private static final String TERMS =
      "A hash's worst pair is the two keys, chosen without knowing the seed, that collide under the"
          + " largest share of seeds. A search can only show that a pair is at least this bad. The"
          + " share is measured on fresh seeds, which had no part in finding the pair.";

  private static final String TRIED =
      "A pair with such a share would very likely have been reported. Within a row, shorter keys"
          + " mostly get more seeds. Pairs of other kinds were not tried, and may be worse.";

  @Override
  public Outline outline() {
    List<Block> opening = new ArrayList<>(List.of(table(), new Paragraph(TERMS).asDetail()));
    List<Section> sections = new ArrayList<>();
    for (WorstPair pair : run.pairs()) {
      sections.add(
          new Section("pair-" + sections.size(), pair.name(), details(pair)).alsoInTerminal());
    }
    sections.add(AboutSection.of(run.provenance(), true));
    return new Outline("pair", headline(), run.conclusion() + limit(), opening, sections);
  }

  private boolean isGiven() {
    return run.pairs().stream().anyMatch(pair -> pair.first() != null && pair.origin() == null);
  }

  private String headline() {
    if (run.pairs().size() > 1) {
      long found = run.pairs().stream().filter(pair -> pair.log2Rate() != null).count();
      return (isGiven()
              ? "The keys collide in %d of %d hashes"
              : "A pair was found in %d of %d hashes")
          .formatted(found, run.pairs().size());
    }
    WorstPair pair = run.pairs().get(0);
    if (pair.error() != null) {
      return pair.name() + " could not be run";
    }
    Double log2 = pair.log2Rate();
    if (log2 == null) {
      return (isGiven() ? "The keys never collided in " : "No pair was found in ") + pair.name();
    }
    return "%s collide in %s under %s"
        .formatted(isGiven() ? "The keys" : "Two keys", pair.name(), PairWords.under(log2));
  }

  private String limit() {
    Double limit = run.failAbove();
    List<String> failed =
        run.pairs().stream()
            .filter(pair -> run.outcome(pair) == Outcome.FAIL)
            .map(WorstPair::name)
            .toList();
    if (limit == null) {
      return "";
    }
    return failed.isEmpty()
        ? " Nothing above the limit of %s was seen, which does not prove that there is nothing."
            .formatted(PairWords.share(limit))
        : " Above the limit of %s: %s."
            .formatted(PairWords.share(limit), String.join(", ", failed));
  }

  private Table table() {
    List<Column> columns =
        List.of(
            Column.text("Hash"),
            Column.number("Share of seeds"),
            Column.text("95% interval"),
            Column.number("Collisions"),
            Column.number("Fresh seeds"),
            Column.number("Key bytes"),
            Column.text("The keys differ in").asDetail());
    return new Table("pairs", "", false, columns, run.pairs().stream().map(this::row).toList());
  }

  private List<Cell> row(WorstPair pair) {
    String first = pair.first();
    String second = pair.second();
    SeedCount count = pair.count();
    Cell name = Cell.of(pair.name()).withAside(pair.width() + " bits");
    Cell share =
        Cell.of(PairWords.brief(pair), Math.max(-2.0 * Long.SIZE, pair.log2RateOrLeast()))
            .withTone(run.outcome(pair) == Outcome.PASS ? Tone.STRONG : Tone.FAIL);
    if (first == null || second == null || count == null) {
      return List.of(name, share, Cell.BLANK, Cell.BLANK, Cell.BLANK, Cell.BLANK, Cell.BLANK);
    }
    return List.of(
        name,
        share,
        Cell.of(PairWords.interval(count)),
        Cell.count(count.collisions()),
        Cell.count(count.seeds()),
        range(first.length() / 2, second.length() / 2, " and "),
        Cell.of(Objects.requireNonNullElse(pair.origin(), "")));
  }

  private static Cell range(int one, int other, String between) {
    return Cell.of(Format.count(one) + (one == other ? "" : between + Format.count(other)), other);
  }

  private List<Block> details(WorstPair pair) {
    List<Block> blocks = new ArrayList<>();
    if (run.pairs().size() > 1) {
      blocks.add(new Paragraph(PairWords.sentence(pair)));
    }
    String first = pair.first();
    String second = pair.second();
    SeedCount count = pair.count();
    if (first != null && second != null && count != null) {
      blocks.add(new Paragraph(story(pair, count)));
      blocks.add(new Code(inWords("first ", first) + "\n" + inWords("second", second)));
    }
    if (count != null) {
      blocks.add(new Code("Repeat", count.command()));
    }
    if (!pair.tried().isEmpty()) {
      if (first == null) {
        blocks.add(families(pair));
        blocks.add(new Paragraph(TRIED).asDetail());
      }
      blocks.add(tried(pair));
    }
    return blocks;
  }

  private static String story(WorstPair pair, SeedCount count) {
    String found = pair.origin() == null ? "" : "The keys differ in " + pair.origin() + ". ";
    String climbed = pair.climbed() ? "Both were then changed alike, to raise the share. " : "";
    String example =
        count.example() == null || pair.seedWidth() == 0
            ? ""
            : "They collide under seed " + count.example() + ", for one. ";
    return found + climbed + example + "In hex:";
  }

  /** Eight bytes at a time, so that the eye can compare two keys. */
  private static String inWords(String label, String hex) {
    String lines = hex.replaceAll("(.{64})(?=.)", "$1\n").replaceAll("(.{16})(?=.)", "$1 ");
    return label + "  " + (hex.isEmpty() ? "(the empty key)" : lines.replace("\n", "\n        "));
  }

  /** With no pair found, what was tried is the answer. */
  private static Table families(WorstPair pair) {
    List<List<Cell>> rows =
        pair.tried().stream()
            .collect(groupingBy(TriedPairs::family, LinkedHashMap::new, toList()))
            .values()
            .stream()
            .map(PairContent::familyRow)
            .toList();
    List<Column> columns =
        List.of(
            Column.text("Tried: keys that differ in"),
            Column.number("Key bytes"),
            Column.number("Pairs"),
            Column.text("Share that would have shown"));
    return new Table(pair.name() + "/families", "", false, columns, rows);
  }

  private static List<Cell> familyRow(List<TriedPairs> sets) {
    DoubleSummaryStatistics visible =
        sets.stream().mapToDouble(TriedPairs::log2Visible).summaryStatistics();
    String least = PairWords.share(visible.getMin());
    String most = PairWords.share(visible.getMax());
    return List.of(
        Cell.of(sets.get(0).family()),
        range(
            sets.stream().mapToInt(TriedPairs::shortest).min().orElseThrow(),
            sets.stream().mapToInt(TriedPairs::longest).max().orElseThrow(),
            "–"),
        Cell.count(sets.stream().mapToLong(TriedPairs::pairs).sum()),
        Cell.of(least.equals(most) ? least : least + " to " + most, visible.getMin()));
  }

  private static Table tried(WorstPair pair) {
    List<Column> columns =
        List.of(
            Column.text("Keys that differ in"),
            Column.number("Key bytes"),
            Column.number("Pairs"),
            Column.number("Seeds × base keys"),
            Column.number("Would have shown"));
    String title =
        "Each set of pairs that was tried, in %s calls".formatted(Format.count(pair.calls()));
    return new Table(
        pair.name() + "/tried",
        title,
        true,
        columns,
        pair.tried().stream().map(PairContent::row).toList());
  }

  private static List<Cell> row(TriedPairs tried) {
    return List.of(
        Cell.of(tried.family()),
        range(tried.shortest(), tried.longest(), "–"),
        Cell.count(tried.pairs()),
        Cell.count(tried.trials()),
        Cell.of(PairWords.share(tried.log2Visible()), tried.log2Visible()));
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "hash,first,second,log2Rate,log2Low,log2High,collisions,seeds,origin,calls,summary",
        run.pairs().stream().map(PairContent::sheetRow).toList());
  }

  private static List<Object> sheetRow(WorstPair pair) {
    Optional<SeedCount> count = Optional.ofNullable(pair.first() == null ? null : pair.count());
    // Without its prefix, a spreadsheet would read a key of digits as a number.
    return Sheet.row(
        pair.name(),
        pair.first() == null ? null : "0x" + pair.first(),
        pair.second() == null ? null : "0x" + pair.second(),
        pair.log2Rate(),
        count.map(SeedCount::log2Low).orElse(null),
        count.map(SeedCount::log2High).orElse(null),
        count.map(SeedCount::collisions).orElse(null),
        count.map(SeedCount::seeds).orElse(null),
        pair.origin(),
        pair.calls(),
        PairWords.sentence(pair));
  }

  @Override
  public List<Suite> suites() {
    return run.pairs().stream().map(pair -> new Suite(pair.name(), List.of(test(pair)))).toList();
  }

  private Suite.Case test(WorstPair pair) {
    Double limit = run.failAbove();
    Ending ending =
        switch (run.outcome(pair)) {
          case PASS, UNJUDGED -> Ending.PASSED;
          case FAIL -> Ending.FAILURE;
          case ERROR -> Ending.ERROR;
        };
    SeedCount count = pair.count();
    return new Suite.Case(
        limit == null ? "runs without an error" : "shows no pair above " + PairWords.share(limit),
        ending,
        PairWords.sentence(pair),
        "Repeat: " + (count == null ? run.provenance().command() : count.command()));
  }
}
