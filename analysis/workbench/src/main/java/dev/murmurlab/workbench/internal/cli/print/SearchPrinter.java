package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.search.SearchWords;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.PrintWriter;

/** Prints how a search went, and its finalists. */
record SearchPrinter(PrintWriter out, SearchRun run) {
  void print() {
    SearchResults search = run.search();
    out.printf(
        "Tried %,d candidates of %s by %s, in %.0f s (%.0f a second).%n",
        search.candidates(),
        search.space(),
        search.strategy(),
        search.seconds(),
        search.candidates() / search.seconds());
    for (SearchResults.Round round : search.rounds()) {
      out.printf("  %s: %,d of %,d survived%n", round.name(), round.survived(), round.entered());
    }
    out.println();
    if (!search.mixers().isEmpty()) {
      printByBias();
    } else if (search.byStrength()) {
      printByStrength();
    } else if (!run.variants().isEmpty()) {
      new RankingPrinter(out).print(run.variants());
      printFrontier(new SearchWords(run));
    }
  }

  /** What to do next, if the search was the wrong tool. */
  void printAdvice() {
    SearchWords words = new SearchWords(run);
    if (words.isLevel()) {
      out.println();
      WrappedText.print(out, words.levelHeadline() + ". " + SearchWords.LEVEL);
      out.println("  " + MessageText.oneLine(words.sweep()));
    }
  }

  private void printByBias() {
    TextTable table = new TextTable("Mixer", "Bias", "Interval").alignRight(1);
    for (MixerResult mixer : run.search().mixers()) {
      String interval =
          mixer.exact() ? "exact" : mixer.text(mixer.low()) + " to " + mixer.text(mixer.high());
      table.add(mixer.mixer(), mixer.text(mixer.bias()), interval);
    }
    table.print(out);
    out.println();
  }

  private void printByStrength() {
    TextTable table = new TextTable("Mixer", "Strength", "Fails").alignRight(1);
    for (VariantResult mixer : run.variants()) {
      StoredStrength strength = mixer.strength();
      table.add(mixer.name(), strength == null ? "" : strength.text(), SearchWords.fault(mixer));
    }
    table.printWrapped(out);
    out.println();
    WrappedText.print(out, Glossary.STRENGTH);
  }

  private void printFrontier(SearchWords words) {
    if (words.frontier().isEmpty()) {
      return;
    }
    TextTable table = new TextTable("Frontier", "Cycles", "Strength", "Values").alignRight(1, 2);
    for (FrontierPoint point : words.frontier()) {
      table.add(
          point.name(), "%.1f".formatted(point.cycles()), point.strength().text(), point.label());
    }
    table.printWrapped(out);
    out.println();
    words.frontierKey().forEach(line -> WrappedText.print(out, line));
    WrappedText.print(out, SearchWords.FRONTIER);
    out.println();
  }
}
