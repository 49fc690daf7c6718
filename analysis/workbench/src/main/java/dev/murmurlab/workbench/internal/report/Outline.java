package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.workbench.internal.report.Block.Code;
import dev.murmurlab.workbench.internal.report.Block.Fact;
import dev.murmurlab.workbench.internal.report.Block.Facts;
import dev.murmurlab.workbench.internal.report.Block.Paragraph;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.RunResults.Kind;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.util.ArrayList;
import java.util.List;

/**
 * What a report says, in reading order. The page and the Markdown summary are two renderings of one
 * outline, so they cannot disagree.
 *
 * @param kind the kind of run
 * @param headline the run's answer in a few words
 * @param conclusion the reason for it
 * @param opening the rest of the first screen
 * @param sections all that follows
 */
record Outline(
    Kind kind, String headline, String conclusion, List<Block> opening, List<Section> sections) {

  static Outline of(RunResults run) {
    List<Block> opening = new ArrayList<>();
    List<Section> sections = new ArrayList<>();
    if (run.paper() != null) {
      PaperSections paper = new PaperSections(run.paper());
      opening.addAll(paper.opening());
      sections.addAll(paper.sections());
    }
    if (!run.variants().isEmpty()) {
      HashSections hashes = new HashSections(run);
      opening.addAll(hashes.opening());
      sections.addAll(hashes.sections());
    }
    SearchResults searched = run.search();
    if (searched != null) {
      SearchSections search = new SearchSections(searched);
      if (run.variants().isEmpty()) {
        opening.addAll(search.opening());
      }
      sections.addAll(0, search.sections());
    }
    sections.add(about(run));
    return new Outline(run.kind(), headline(run), run.conclusion(), opening, sections);
  }

  private static String headline(RunResults run) {
    PaperResults paper = run.paper();
    if (paper != null) {
      return "The robustBF experiment at " + Format.count(paper.count(), "key", "keys");
    }
    if (run.kind() == Kind.TEST) {
      return testHeadline(run.variants());
    }
    if (run.winner() == null) {
      return "Nobody qualifies";
    }
    return (run.variants().isEmpty() ? "The mixer " : "") + run.winner() + " wins";
  }

  private static String testHeadline(List<VariantResult> variants) {
    if (variants.size() == 1) {
      return variants.get(0).name()
          + switch (variants.get(0).verdict()) {
            case PASS -> " passes";
            case FAIL -> " fails";
            case ERROR -> " could not be judged";
          };
    }
    long passed = variants.stream().filter(variant -> variant.verdict() == Outcome.PASS).count();
    return passed + " of " + variants.size() + (passed == 1 ? " hashes passes" : " hashes pass");
  }

  private static Section about(RunResults run) {
    Environment environment = run.environment();
    List<Fact> facts = new ArrayList<>();
    // The paper's experiment fixes its keys and seeds, and takes none from the user.
    if (run.kind() != Kind.PAPER) {
      facts.add(new Fact("Seed", Format.seed(run.seed())));
    }
    RunResults.KeyFileSummary keys = run.keys();
    if (keys != null) {
      String counts =
          Format.count(keys.distinct(), "distinct key", "distinct keys")
              + "; "
              + Format.count(keys.duplicates(), "duplicate", "duplicates")
              + " left out";
      facts.add(new Fact("Key file", keys.file(), counts));
    }
    facts.add(new Fact("Duration", Format.duration(run.seconds())));
    String size =
        Format.count(environment.cores(), "core", "cores")
            + ", a heap of "
            + Format.count(environment.heapMib())
            + " MiB";
    facts.add(new Fact("Machine", environment.system(), size));
    facts.add(new Fact("Java", environment.java()));
    facts.add(new Fact("Murmurlab", environment.murmurlab()));
    return new Section(
        "run",
        "This run",
        new Facts(facts),
        new Paragraph("This command repeats it. Times depend on the machine."),
        new Code(run.command()));
  }
}
