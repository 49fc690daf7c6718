package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/** What sets apart the hashes of a contest that pass: constructed weaknesses and worst pairs. */
record SoundnessSection(Standings standings) {
  private static final String KEY =
      "The worst pair is the two keys that were found to collide under the largest share of seeds."
          + " Finding none does not prove that there is none.";

  /**
   * None if the run sought no pair and barred nobody, since the table of verdicts then has it all.
   */
  Optional<Section> section() {
    List<WorstPair> pairs = standings.soughtPairs();
    if (pairs.isEmpty() && standings.objections().isEmpty()) {
      return Optional.empty();
    }
    List<Column> columns =
        List.of(
            Column.text("hash"),
            Column.number(Timing.unitOf(standings.variants().stream().map(VariantResult::timing))),
            Column.number("constructed weaknesses"),
            Column.number("worst pair"));
    List<List<Cell>> rows =
        standings.variants().stream()
            .filter(each -> each.verdict() == Outcome.PASS && !each.isMixer())
            .map(this::row)
            .toList();
    List<Block> blocks = new ArrayList<>();
    pairs.stream()
        .mapToLong(WorstPair::calls)
        .max()
        .ifPresent(
            calls ->
                blocks.add(
                    new Block.Paragraph(
                        KEY
                            + " A search took up to "
                            + Format.number((double) Math.round(calls / 1e6))
                            + " million hash calls"
                            + reach(pairs)
                            + ".")));
    blocks.add(new Block.Table("soundness", "", false, columns, rows));
    List<List<Cell>> commands =
        pairs.stream()
            .filter(pair -> pair.first() != null)
            .map(
                pair ->
                    List.of(
                        Cell.of(pair.name()),
                        Cell.of(Objects.requireNonNull(pair.count()).command())))
            .toList();
    if (!commands.isEmpty()) {
      blocks.add(
          new Block.Table(
              "pair-commands",
              "The commands that measure these pairs again",
              true,
              List.of(Column.text("hash"), Column.text("command")),
              commands));
    }
    return Optional.of(new Section("soundness", "Soundness", blocks, true));
  }

  /** A requirement below this rests on nothing more than the lack of a find. */
  private static String reach(List<WorstPair> pairs) {
    OptionalDouble deepest =
        pairs.stream()
            .flatMap(pair -> pair.tried().stream())
            .mapToDouble(WorstPair.TriedPairs::log2Visible)
            .min();
    return deepest.isEmpty()
        ? ""
        : ", and could show no share below " + PairWords.share(deepest.getAsDouble());
  }

  private List<Cell> row(VariantResult hash) {
    String objection = standings.objections().get(hash.name());
    Definition definition = hash.definition();
    boolean alwaysCollides = definition != null && !definition.seedIndependentCollision().isEmpty();
    Cell name = Cell.of(hash.name()).opening(Evidence.mostTelling(hash));
    return List.of(
        hash.name().equals(standings.winner())
            ? name.withTone(Cell.Tone.STRONG).withAside("winner")
            : name.withNote(objection == null ? "" : "It cannot win: " + objection + "."),
        Optional.ofNullable(hash.timing())
            .map(time -> Cell.of(Format.fixed(time.nanos(), 2), time.nanos()))
            .orElse(Cell.BLANK),
        definition == null ? Cell.of("no definition") : Cell.count(hash.weaknesses().size()),
        alwaysCollides
            ? Cell.of("every seed", 0)
            : standings.soughtPairs().stream()
                .filter(pair -> pair.name().equals(hash.name()))
                .findFirst()
                .map(
                    pair ->
                        Cell.of(
                                PairWords.brief(pair),
                                Math.max(-hash.width(), pair.log2RateOrLeast()))
                            .withNote(PairWords.sentence(pair)))
                .orElse(Cell.of("not sought")));
  }
}
