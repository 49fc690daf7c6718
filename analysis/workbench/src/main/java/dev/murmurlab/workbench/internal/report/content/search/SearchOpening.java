package dev.murmurlab.workbench.internal.report.content.search;

import dev.murmurlab.workbench.internal.report.chart.SpeedCharts;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first screen of a search's report: what it found. */
public record SearchOpening(SearchRun run) {
  private static final String BIAS =
      "Flipping one input bit should flip each output bit half of the time. Bias is how far a mixer"
          + " is from that, from 0 to 1000, and lower is better.";

  private static final String MIXER_NAMES =
      "Below, a mixer's steps are named by their operation and their place from the left. xorr is the n of x ^= x >> n, and mul is a multiplier, so mul2 is the multiplier in step 2.";

  private static final String OTHER_FRONTIER =
      "The line in the plot below can differ: it goes by measured time, and counts every hash that"
          + " was timed, from the space or not.";

  public String headline() {
    SearchWords words = new SearchWords(run);
    if (words.isLevel() && run.standings().winner() != null) {
      return words.levelHeadline();
    }
    boolean ofMixers = !run.search().mixers().isEmpty() || run.search().byStrength();
    return (ofMixers && run.standings().winner() != null ? "The mixer " : "")
        + HashSections.headline(run.standings());
  }

  public List<Block> blocks() {
    List<MixerResult> mixers = run.search().mixers();
    if (!mixers.isEmpty()) {
      MixerResult best = mixers.get(0);
      Fact lowest = new Fact("Lowest bias", best.text(best.bias()), certainty(best));
      return List.of(
          facts(List.of(lowest)), byBias(), new Paragraph(BIAS), new Paragraph(MIXER_NAMES));
    }
    if (run.variants().isEmpty()) {
      return Stream.<Block>concat(
              Stream.of(facts(List.of())),
              run.search().rounds().stream()
                  .filter(round -> round.entered() > 0 && round.survived() == 0)
                  .map(SearchOpening::lastStand))
          .toList();
    }
    if (run.search().byStrength()) {
      String strength = Cell.strength(run.variants().get(0).strength()).text();
      Fact highest = new Fact("Highest strength", strength, "log₂ of the samples to a failure");
      return List.of(
          facts(List.of(highest)),
          byStrength(),
          new Paragraph(Glossary.STRENGTH),
          new Paragraph(MIXER_NAMES));
    }
    return variants();
  }

  private static Paragraph lastStand(SearchResults.Round round) {
    return new Paragraph(
        "All %s that reached the round “%s” dropped out there.%s"
            .formatted(
                Format.count(round.entered()),
                round.name(),
                switch (round.name()) {
                  case "weaknesses" -> " They broke --max-weaknesses; show lists a variant's.";
                  case "pair" -> " They broke --max-pair-rate.";
                  default -> "";
                }));
  }

  private List<Block> variants() {
    SearchWords words = new SearchWords(run);
    List<Block> blocks = new ArrayList<>(new HashSections(run.standings()).opening("Finalists"));
    if (run.variants().stream().map(each -> each.screening().strength()).distinct().count() == 1) {
      blocks.removeIf(SearchOpening::isTradeOff);
    }
    if (!words.frontier().isEmpty()) {
      List<Block> frontier = new ArrayList<>(List.of(frontier(words)));

      boolean plotted = blocks.stream().anyMatch(SearchOpening::isTradeOff);
      frontier.add(new Paragraph(SearchWords.FRONTIER));
      if (plotted) {
        frontier.add(new Paragraph(OTHER_FRONTIER).asDetail());
      }
      blocks.addAll(1, frontier);
    }
    if (words.isLevel()) {
      blocks.addAll(0, List.of(new Paragraph(SearchWords.LEVEL), new Code(words.sweep())));
    }
    return blocks;
  }

  private static boolean isTradeOff(Block block) {
    return block instanceof Chart chart && chart.name().equals(SpeedCharts.TRADE_OFF);
  }

  private Facts facts(List<Fact> first) {
    SearchResults search = run.search();
    List<Fact> facts = new ArrayList<>(first);
    facts.add(new Fact("Space", search.space(), "by " + search.strategy()));
    Optional.ofNullable(search.start())
        .ifPresent(start -> facts.add(new Fact("Started from", start)));
    String time = "in " + Format.duration(search.seconds());
    facts.add(new Fact("Candidates", Format.count(search.candidates()), time));
    return new Facts(facts);
  }

  private static Table frontier(SearchWords words) {
    List<List<Cell>> rows = new ArrayList<>();
    for (FrontierPoint point : words.frontier()) {
      Optional<VariantResult> result = words.resultOf(point);
      rows.add(
          List.of(
              Cell.of(point.label()).withNote(words.longValues(point)),
              Cell.of(Format.fixed(point.cycles(), 1), point.cycles()),
              result
                  .map(VariantResult::timing)
                  .map(time -> Cell.of(Format.fixed(time.nanos(), 2), time.nanos()))
                  .orElse(Cell.BLANK),
              Cell.strength(point.strength()).withAside(words.deeper(point)),
              Cell.of(result.map(SearchWords::fault).orElse("")),
              result.map(SearchOpening::link).orElse(Cell.of(point.name()))));
    }
    List<Column> columns =
        List.of(
            Column.text("values"),
            Column.number("estimated cycles"),
            Column.number(
                Timing.unitOf(words.run().variants().stream().map(VariantResult::timing))),
            Column.number("strength"),
            Column.text("fails"),
            Column.text("variant"));
    return new Table("frontier", "The frontier by estimated cycles", false, columns, rows);
  }

  private Table byStrength() {
    List<List<Cell>> rows = new ArrayList<>();
    for (VariantResult mixer : run.variants()) {
      rows.add(
          List.of(
              Cell.count(rows.size() + 1L),
              marked(link(mixer)),
              Cell.strength(mixer.strength())
                  .withAside(run.standings().tied().contains(mixer.name()) ? "tied" : ""),
              Cell.of(SearchWords.fault(mixer))));
    }
    return mixers("strength", "fails", rows);
  }

  private Table byBias() {
    List<List<Cell>> rows = new ArrayList<>();
    for (MixerResult mixer : run.search().mixers()) {
      rows.add(
          List.of(
              Cell.count(rows.size() + 1L),
              marked(Cell.of(mixer.mixer())),
              Cell.of(mixer.text(mixer.bias()), mixer.bias()),
              Cell.of(certainty(mixer))));
    }
    return mixers("bias", "measured", rows);
  }

  private Cell marked(Cell mixer) {
    return mixer.text().equals(run.search().start()) ? mixer.withAside("the start") : mixer;
  }

  private static Table mixers(String figure, String remark, List<List<Cell>> rows) {
    List<Column> columns =
        List.of(
            Column.number("rank"),
            Column.text("mixer"),
            Column.number(figure),
            Column.text(remark));
    return new Table("mixers", "The best mixers", false, columns, rows);
  }

  private static Cell link(VariantResult variant) {
    return Cell.of(variant.name()).opening(Evidence.mostTelling(variant));
  }

  private static String certainty(MixerResult mixer) {
    return mixer.exact()
        ? "exact, over all inputs"
        : "sampled; interval " + mixer.text(mixer.low()) + "–" + mixer.text(mixer.high());
  }
}
