package dev.murmurlab.workbench.internal.report.content;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Round;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a report says about a search. */
record SearchSections(SearchResults search) {
  /** The most characters that a label on an axis has room for. */
  private static final int LONGEST_TICK = 14;

  /** The best score over time, with that score's name for the axis. */
  record Course(String score, List<Progress> values) {}

  /** How a parameter's values did, and what the axis calls each. */
  record Effect(String score, List<Value> values, List<String> ticks) {}

  /** The first screen of a search that has no hashes to show. */
  List<Block> opening() {
    List<Fact> facts = new ArrayList<>();
    if (!search.mixers().isEmpty()) {
      MixerResult best = search.mixers().get(0);
      facts.add(new Fact("Lowest bias", bias(best.bias()), certainty(best)));
    }
    facts.add(new Fact("Space", search.space(), "by " + search.strategy()));
    String time = "in " + Format.duration(search.seconds());
    facts.add(new Fact("Candidates", Format.count(search.candidates()), time));
    return search.mixers().isEmpty()
        ? List.of(new Facts(facts))
        : List.of(new Facts(facts), mixers());
  }

  List<Section> sections() {
    return List.of(course(), parameters());
  }

  private Section course() {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Paragraph(
            "The search tried %s from %s in %s, by %s. The score is %s, and lower is better."
                .formatted(
                    Format.count(search.candidates(), "candidate", "candidates"),
                    search.space(),
                    Format.duration(search.seconds()),
                    search.strategy(),
                    search.score())));
    if (search.progress().stream().anyMatch(step -> step.best() != null)) {
      blocks.add(
          new Chart(
              "progress",
              "Progress over time",
              "The best score so far. Scores only guide the search: its leaders are measured"
                  + " afresh afterwards, and another of them may win.",
              new Course(search.score(), search.progress())));
    }
    blocks.add(
        new Table(
            "The race",
            false,
            List.of(Column.text("round"), Column.number("entered"), Column.number("survived")),
            search.rounds().stream().map(SearchSections::row).toList()));
    if (search.rounds().size() > 1) {
      blocks.add(
          new Paragraph(
              "The later rounds are costly, so not all who survive the first enter the second."));
    }
    return new Section("search", "The search", blocks);
  }

  private Section parameters() {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Paragraph(
            "How the candidates with each value did. A free constant's values are grouped by their"
                + " number of ones. An evolutionary search tries good values more often, and in"
                + " better company, so a difference is a hint and not an isolated effect."));
    List<Column> columns =
        List.of(
            Column.text("parameter"),
            Column.number("values tried"),
            Column.text("value with the best score"),
            Column.text("value with the most survivors"));
    blocks.add(
        new Table(
            "", false, columns, search.parameters().stream().map(SearchSections::row).toList()));
    search.parameters().forEach(parameter -> blocks.add(effect(parameter)));
    blocks.add(new Paragraph("The space that was searched:"));
    blocks.add(new Code(search.definition().strip()));
    return new Section("parameters", "Parameters", blocks);
  }

  /**
   * Stages are long and often begin alike, so the axis numbers them and the caption spells them.
   */
  private Chart effect(Parameter parameter) {
    List<String> labels = parameter.values().stream().map(Value::label).toList();
    List<String> ticks = labels;
    String caption = "";
    if (labels.stream().anyMatch(label -> label.length() > LONGEST_TICK)) {
      ticks = IntStream.rangeClosed(1, labels.size()).mapToObj(n -> "(" + n + ")").toList();
      caption =
          IntStream.range(0, labels.size())
              .mapToObj(i -> "(" + (i + 1) + ") " + labels.get(i))
              .collect(joining("\n"));
    }
    Effect effect = new Effect(search.score(), parameter.values(), ticks);
    return new Chart("parameter", "The effect of " + parameter.name(), caption, effect);
  }

  private Table mixers() {
    List<List<Cell>> rows = new ArrayList<>();
    for (MixerResult mixer : search.mixers()) {
      rows.add(
          List.of(
              Cell.count(rows.size() + 1L),
              Cell.of(mixer.mixer()),
              Cell.of(bias(mixer.bias()), mixer.bias()),
              Cell.of(certainty(mixer))));
    }
    List<Column> columns =
        List.of(
            Column.number("rank"),
            Column.text("mixer"),
            Column.number("bias"),
            Column.text("measured"));
    return new Table("The best mixers", false, columns, rows);
  }

  private static List<Cell> row(Round round) {
    return List.of(
        Cell.of(round.name()), Cell.count(round.entered()), Cell.count(round.survived()));
  }

  private static List<Cell> row(Parameter parameter) {
    List<Value> tried = parameter.values().stream().filter(value -> value.tried() > 0).toList();
    Optional<Cell> best =
        tried.stream()
            .filter(value -> value.best() != null)
            .min(comparingDouble(value -> requireNonNull(value.best())))
            .map(
                v ->
                    Cell.of(v.label())
                        .withAside("scored " + Format.number(requireNonNull(v.best()))));
    Optional<Cell> hardiest =
        tried.stream()
            .filter(value -> value.survived() > 0)
            .max(comparingDouble(Value::survived))
            .map(
                value ->
                    Cell.of(value.label())
                        .withAside(
                            Format.count(value.survived()) + " of " + Format.count(value.tried())));
    return List.of(
        Cell.of(parameter.name()),
        Cell.count(tried.size()),
        best.orElse(Cell.BLANK),
        hardiest.orElse(Cell.BLANK));
  }

  private static String certainty(MixerResult mixer) {
    return mixer.exact()
        ? "exact, over all inputs"
        : "sampled; interval " + bias(mixer.low()) + "–" + bias(mixer.high());
  }

  private static String bias(double bias) {
    return Format.fixed(bias, 4);
  }
}
