package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.QuerySet;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.PaperResults.Removal;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import java.io.PrintWriter;
import java.util.Objects;

/** Prints the robustBF experiment as three tables. */
public final class PaperPrinter {
  private final PrintWriter out;

  public PaperPrinter(PrintWriter out) {
    this.out = out;
  }

  public void print(PaperResults paper) {
    out.printf(
        "n = %,d keys at a target rate of %s. The authors' grid is %d x %d.%n%n",
        paper.count(), paper.targetRate(), paper.authors().rows(), paper.authors().columns());
    printFilters(paper);
    for (int i = 0; i < paper.querySets().size(); i++) {
      printAnswers(paper, i);
    }
    Removal removal = paper.removal();
    out.printf(
        "With half its keys removed, the counting filter has %,d false negatives, and reports the"
            + " removed keys at a rate of %s (theory %.3g).%n%n",
        removal.falseNegatives(), show(removal.rate()), removal.expectedRate());
    printStrides(paper);
  }

  private void printFilters(PaperResults paper) {
    TextTable table =
        new TextTable("filter", "MiB", "bits/key", "add ns", "lookup ns", "bits set", "theory")
            .alignRight(1, 2, 3, 4, 5, 6);
    for (Filter filter : paper.filters()) {
      table.add(
          filter.name(),
          "%.2f".formatted(filter.memoryBytes() / 0x1p20),
          "%.2f".formatted(filter.bitsPerKey()),
          "%.0f".formatted(filter.insertNanos()),
          "%.0f".formatted(filter.lookupNanos()),
          grouped(filter.bitsSet()),
          grouped(filter.expectedBitsSet()));
    }
    table.print(out);
    out.println();
  }

  private void printAnswers(PaperResults paper, int index) {
    QuerySet set = paper.querySets().get(index);
    out.printf("%s (%s): %s%n", set.name(), set.fair() ? "fair" : "the paper's", set.description());
    long missed =
        paper.filters().stream().mapToLong(f -> f.answers().get(index).falseNegatives()).sum();
    if (set.absent() == 0 || missed > 0) {
      out.printf("%,d false negatives in all filters together.%n", missed);
    }
    if (set.absent() > 0) {
      TextTable table =
          new TextTable("filter", "false positives", "rate (95% interval)", "theory").alignRight(1);
      for (Filter filter : paper.filters()) {
        Answers answers = filter.answers().get(index);
        table.add(
            filter.name(),
            grouped(answers.falsePositives()),
            show(Objects.requireNonNull(answers.rate())),
            "%.3g".formatted(answers.expectedRate()));
      }
      table.print(out);
    }
    out.println();
  }

  private void printStrides(PaperResults paper) {
    out.println("False positives of the authors' filter, by its hash's block stride:");
    TextTable table =
        new TextTable("stride", "variant", "distinct hashes", "paper's sets", "even-odd", "battery")
            .alignRight(0, 2, 3, 4);
    for (Stride stride : paper.strides()) {
      table.add(
          Integer.toString(stride.stride()),
          stride.variant(),
          grouped(stride.distinctHashes()),
          grouped(stride.paperSets().hits()),
          grouped(stride.evenOdd().hits()),
          stride.passesBattery() ? "pass" : "fail: " + stride.reason());
    }
    table.print(out);
    out.printf("Choosing by the paper's sets picks %s.%n%n", paper.strideChosenByPaperSets());
  }

  private static String show(Rate rate) {
    return rate.hits() == 0
        ? "under %.2g".formatted(rate.high())
        : "%.4g (%.4g to %.4g)".formatted(rate.value(), rate.low(), rate.high());
  }

  private static String grouped(long count) {
    return "%,d".formatted(count);
  }
}
