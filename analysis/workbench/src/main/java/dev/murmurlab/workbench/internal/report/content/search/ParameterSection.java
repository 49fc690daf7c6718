package dev.murmurlab.workbench.internal.report.content.search;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.report.chart.SearchCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Chart;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.plot.Scale;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Chosen;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Swaps;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * How each value of a search's parameters did.
 *
 * @param finalist the name of the best that the search found
 */
public record ParameterSection(SearchResults search, String finalist) {
  /** A {@link #weight} below this is not said to matter. */
  static final double SLIGHT = 0.01;

  private record Heading(Column column, Function<Parameter, Cell> cell) {}

  public Section section() {
    List<Parameter> shown =
        search.parameters().stream()
            .filter(each -> !isIdle(each))
            .sorted(
                comparingDouble(ParameterSection::weight)
                    .thenComparingDouble(ParameterSection::spread)
                    .reversed())
            .toList();
    List<Block> blocks = new ArrayList<>();

    blocks.add(table(shown));
    List<Parameter> idle = search.parameters().stream().filter(this::isIdle).toList();
    if (!idle.isEmpty()) {
      String who = hasWinner() ? finalist + " does not use" : "no candidate with a score uses";
      blocks.add(new Paragraph("Left out, since %s them: %s.".formatted(who, names(idle))));
    }
    List<Parameter> drawn = shown.stream().filter(each -> !isConstant(each)).toList();
    if (!drawn.isEmpty()) {
      blocks.add(
          new Paragraph(
              "The page's figures count all candidates by their value."
                  + (search.enumerated()
                      ? ""
                      : " Evolution tries good values more often, and in better company, so a"
                          + " difference there is only a hint.")));
    }
    drawn.forEach(parameter -> blocks.add(effect(parameter)));
    blocks.add(new Paragraph("The space that was searched:"));
    blocks.add(new Code(search.definition().strip()));
    return new Section("parameters", "Parameters", blocks);
  }

  /**
   * Where nobody got a score nothing is known of use, and the survivors are all there is to see.
   */
  private boolean isIdle(Parameter parameter) {
    return hasWinner()
        ? parameter.winner() == null
        : Boolean.FALSE.equals(parameter.used()) && !parameter.bestScores().isEmpty();
  }

  private boolean hasWinner() {
    return search.parameters().stream().anyMatch(each -> each.winner() != null);
  }

  /**
   * The share of other values that drop out, plus the mean relative change in the others' score.
   */
  static double weight(Parameter parameter) {
    Swaps swaps = parameter.swaps();
    if (swaps == null || swaps.tried() == 0) {
      return -1;
    }
    double changes =
        swaps.scores().stream()
            .filter(score -> score != swaps.own())
            .mapToDouble(score -> Math.abs(score - swaps.own()) / Math.max(score, swaps.own()))
            .sum();
    return (swaps.tried() - swaps.scores().size() + changes) / swaps.tried();
  }

  private static double spread(Parameter parameter) {
    List<Double> scores = parameter.bestScores();
    return scores.isEmpty() || isConstant(parameter)
        ? 0
        : Collections.max(scores) - Collections.min(scores);
  }

  /** A column with nothing in it is left out. */
  private Table table(List<Parameter> shown) {
    List<Heading> headings =
        List.of(
                new Heading(Column.text("parameter"), each -> Cell.of(each.name())),
                new Heading(Column.text("value in " + finalist), ParameterSection::chosen),
                new Heading(Column.number("other values that fail"), ParameterSection::failures),
                new Heading(
                    Column.text(search.score() + " with another value"), ParameterSection::change),
                new Heading(Column.text("value with the most survivors"), this::hardiest))
            .stream()
            .filter(each -> shown.stream().map(each.cell()).anyMatch(c -> !c.text().isEmpty()))
            .toList();
    return new Table(
        "parameters",
        "",
        false,
        headings.stream().map(Heading::column).toList(),
        shown.stream()
            .map(row -> headings.stream().map(each -> each.cell().apply(row)).toList())
            .toList());
  }

  private static Cell chosen(Parameter parameter) {
    Chosen chosen = parameter.winner();
    if (chosen == null) {
      return Cell.BLANK;
    }
    String place = isNumbered(parameter) ? ticks(parameter).get(winner(parameter)) + " " : "";
    return Cell.of(place + Parameter.nameOf(chosen.value())).withTone(Cell.Tone.STRONG);
  }

  private Cell hardiest(Parameter parameter) {
    if (hasWinner()) {
      return Cell.BLANK;
    }
    return parameter.values().stream()
        .filter(value -> value.survived() > 0)
        .max(comparingDouble(Value::survived))
        .map(
            value ->
                Cell.of(Parameter.nameOf(value.label()))
                    .withAside(share(value.survived(), value.tried())))
        .orElse(Cell.BLANK);
  }

  private static Cell failures(Parameter parameter) {
    Swaps swaps = parameter.swaps();
    if (swaps == null || swaps.scores().size() == swaps.tried()) {
      return Cell.BLANK;
    }
    int failed = swaps.tried() - swaps.scores().size();
    return Cell.of(share(failed, swaps.tried()), (double) failed / swaps.tried());
  }

  private static Cell change(Parameter parameter) {
    Swaps swaps = parameter.swaps();
    if (swaps == null || swaps.scores().stream().allMatch(score -> score == swaps.own())) {
      return Cell.BLANK;
    }
    String low = Format.number(Collections.min(swaps.scores()));
    String high = Format.number(Collections.max(swaps.scores()));
    return Cell.of(low.equals(high) ? low : low + " to " + high, Collections.max(swaps.scores()))
        .withAside("from " + Format.number(swaps.own()));
  }

  private Chart effect(Parameter parameter) {
    List<String> ticks = ticks(parameter);
    String caption =
        isNumbered(parameter)
            ? IntStream.range(0, ticks.size())
                .mapToObj(
                    i -> ticks.get(i) + " " + Parameter.nameOf(parameter.values().get(i).label()))
                .collect(joining("\n"))
            : "";
    boolean scored =
        spread(parameter) > 0 && (parameter.swaps() == null || weight(parameter) >= SLIGHT);
    List<Double> scores =
        scored
            ? search.parameters().stream()
                .filter(each -> !isIdle(each) && !isConstant(each))
                .flatMap(each -> each.bestScores().stream())
                .toList()
            : List.of();
    Scale names = Scale.bands("", ticks).choosing(winner(parameter));
    return new Chart(
        "parameter/" + parameter.name(),
        "The effect of " + parameter.name() + " in " + search.space(),
        caption,
        () -> new SearchCharts(search).effect(parameter.values(), names, scores, finalist));
  }

  /** Stages are long and often begin alike, so an axis numbers them and its caption spells them. */
  private static List<String> ticks(Parameter parameter) {
    return isNumbered(parameter)
        ? IntStream.rangeClosed(1, parameter.values().size()).mapToObj(n -> "(" + n + ")").toList()
        : labels(parameter);
  }

  private static boolean isNumbered(Parameter parameter) {
    boolean grouped = labels(parameter).stream().allMatch(label -> label.matches("from \\d+"));
    return !grouped && !isConstant(parameter) && !Parameter.areShort(labels(parameter));
  }

  /** A free constant is counted by its number of ones, which says too little to be drawn. */
  private static boolean isConstant(Parameter parameter) {
    return labels(parameter).stream().allMatch(label -> label.matches("\\d+ ones"));
  }

  private static int winner(Parameter parameter) {
    Chosen chosen = parameter.winner();
    return chosen == null ? -1 : labels(parameter).indexOf(chosen.label());
  }

  private static List<String> labels(Parameter parameter) {
    return parameter.values().stream().map(Value::label).toList();
  }

  private static String names(List<Parameter> parameters) {
    return parameters.stream().map(Parameter::name).collect(joining(", "));
  }

  private static String share(long part, long whole) {
    return Format.count(part) + " of " + Format.count(whole);
  }
}
