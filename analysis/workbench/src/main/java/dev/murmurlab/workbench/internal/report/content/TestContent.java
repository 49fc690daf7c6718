package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code test}. */
record TestContent(TestRun run) implements RunContent {
  @Override
  public Outline outline() {
    HashSections hashes = new HashSections(run.variants(), null, List.of());
    List<Section> sections = new ArrayList<>(hashes.sections());
    boolean seedless = run.variants().stream().allMatch(VariantResult::isMixer);
    sections.add(
        AboutSection.of(seedless ? run.provenance().withHashSeed(null) : run.provenance(), true));
    return new Outline(
        "test", headline(run.variants()), run.conclusion(), hashes.opening("Tested"), sections);
  }

  @Override
  public Sheet findings() {
    return HashSheet.of(run.variants());
  }

  @Override
  public List<Suite> suites() {
    return HashSuites.of(run.variants());
  }

  private static String headline(List<VariantResult> variants) {
    if (variants.size() == 1) {
      return variants.get(0).name()
          + switch (variants.get(0).verdict()) {
            case PASS ->
                variants.get(0).weaknesses().isEmpty()
                    ? " passes"
                    : " passes, but has a constructed weakness";
            case FAIL -> " fails";
            case UNJUDGED, ERROR -> " could not be judged";
          };
    }
    long passed = variants.stream().filter(variant -> variant.verdict() == Outcome.PASS).count();
    return passed
        + " of "
        + variants.size()
        + " "
        + Glossary.plural(variants)
        + (passed == 1 ? " passes" : " pass");
  }
}
