package dev.murmurlab.workbench.internal.report.content.search;

import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Swaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Says in words which of a search's choices mattered, and by how much. */
public record ChoiceSection(SearchResults search) {
  /** With more other values than this, only their range is given. */
  private static final int MOST_NAMED = 4;

  /** None if there is no finalist whose values could be changed. */
  public Optional<Section> section() {
    List<Parameter> swapped =
        search.parameters().stream()
            .filter(each -> ParameterSection.weight(each) >= 0)
            .sorted(Comparator.comparingDouble(ParameterSection::weight).reversed())
            .toList();
    if (swapped.isEmpty()) {
      return Optional.empty();
    }
    List<Fact> mattered =
        swapped.stream().filter(ChoiceSection::matters).map(this::effect).toList();
    List<String> rest =
        swapped.stream().filter(each -> !matters(each)).map(Parameter::name).toList();
    String method =
        "The search gave its best finalist other values, one parameter at a time, and ran the first round (%s) again%s. "
            .formatted(
                search.rounds().get(0).name(),
                search.rounds().stream().anyMatch(round -> round.name().equals("weaknesses"))
                    ? ". A value with too many constructed weaknesses fails as well"
                    : "");
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Paragraph(
            method
                + (mattered.isEmpty()
                    ? "No single change made much difference."
                    : "These mattered, from most to least. A percentage is the change in "
                        + search.score()
                        + ".")));
    if (!mattered.isEmpty()) {
      blocks.add(new Facts(mattered));
      if (!rest.isEmpty()) {
        blocks.add(
            new Paragraph("Changing " + Format.list(rest) + " made little or no difference."));
      }
    }
    return Optional.of(new Section("choices", "What mattered", blocks, true));
  }

  private static boolean matters(Parameter parameter) {
    return ParameterSection.weight(parameter) >= ParameterSection.SLIGHT;
  }

  private Fact effect(Parameter parameter) {
    Swaps swaps = Objects.requireNonNull(parameter.swaps());
    List<String> clauses = new ArrayList<>();
    int failed = swaps.tried() - swaps.scores().size();
    if (failed > 0) {
      clauses.add(
          swaps.tried() == 1
              ? "the other value fails"
              : "%d of %d other values %s"
                  .formatted(failed, swaps.tried(), failed == 1 ? "fails" : "fail"));
    }
    List<String> survivors = swaps.survivors();
    if (survivors != null && survivors.size() <= MOST_NAMED) {
      for (int i = 0; i < survivors.size(); i++) {
        clauses.add(name(survivors.get(i)) + " gives " + change(swaps, swaps.scores().get(i)));
      }
    } else if (!swaps.scores().isEmpty()) {
      String low = change(swaps, Collections.min(swaps.scores()));
      String high = change(swaps, Collections.max(swaps.scores()));
      clauses.add("the others give " + (low.equals(high) ? low : low + " to " + high));
    }
    return new Fact(
        parameter.name(),
        "In place of %s, %s."
            .formatted(
                name(Objects.requireNonNull(parameter.winner()).value()),
                String.join("; ", clauses)));
  }

  private static String name(String option) {
    String name = Parameter.nameOf(option);
    return name.contains(" ") ? "“" + name + "”" : name;
  }

  private static String change(Swaps swaps, double score) {
    long percent = swaps.own() == 0 ? 0 : Math.round(100 * (score / swaps.own() - 1));
    return percent == 0
        ? "the same"
        : (percent > 0 ? "+" : "−") + Format.count(Math.abs(percent)) + "%";
  }
}
