package dev.murmurlab.workbench.internal.report.content.search;

import dev.murmurlab.workbench.internal.report.chart.SearchCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Column;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Block.Table;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How a search went: its best score over time, and the rounds of its race. */
public final class CourseSection {
  private CourseSection() {}

  public static Section of(SearchResults search) {
    List<Block> blocks = new ArrayList<>();
    List<Double> bests =
        search.progress().stream().map(Progress::best).filter(Objects::nonNull).distinct().toList();
    blocks.add(
        new Paragraph(
            "The search tried %s from %s in %s, by %s. The score is %s, and %s is better.%s"
                .formatted(
                    Format.count(search.candidates(), "candidate", "candidates"),
                    search.space(),
                    Format.duration(search.seconds()),
                    search.strategy(),
                    search.score(),
                    search.byStrength() ? "higher" : "lower",
                    bests.size() == 1 && !search.enumerated()
                        ? " The best, %s, came with the first generation that had a score."
                            .formatted(Format.number(bests.get(0)))
                        : "")));
    if (bests.size() > 1) {
      blocks.add(new SearchCharts(search).progress());
    }
    blocks.add(
        new Table(
            "race",
            "The race",
            false,
            List.of(Column.text("round"), Column.number("entered"), Column.number("survived")),
            search.rounds().stream().map(CourseSection::row).toList()));
    blocks.add(new Paragraph(rules(search)));
    return new Section("search", "The search", blocks);
  }

  private static String rules(SearchResults search) {
    if (search.rounds().size() == 1) {
      return "A mixer survives if it may be good enough to join the best so far.";
    }
    return "The glance is a 10 ms test for gross faults. A later round is a profile of the battery, or"
        + " drops those that break a requirement."
        + (search.rounds().get(1).entered() < search.rounds().get(0).survived()
            ? " Those are costly, so not all who survive the glance enter them."
            : "");
  }

  private static List<Cell> row(Round round) {
    return List.of(
        Cell.of(round.name()), Cell.count(round.entered()), Cell.count(round.survived()));
  }
}
