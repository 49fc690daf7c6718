package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Format;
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
    List<Section> sections = new ArrayList<>(hashes.sections(HashSections.Lead.WITNESSES));
    sections.add(AboutSection.of(run.provenance(), true));

    List<Block> opening = new ArrayList<>(hashes.opening("Tested"));
    List<String> passed =
        run.variants().stream()
            .filter(each -> each.verdict() == Outcome.PASS)
            .map(VariantResult::name)
            .toList();
    if (run.variants().size() > 1 && !passed.isEmpty()) {
      opening.add(0, new Block.Paragraph("Passed: " + Format.list(passed) + "."));
    }
    if (run.variants().stream().anyMatch(each -> each.strength() != null)) {
      opening.add(new Block.Paragraph(Glossary.STRENGTH));
    }
    return new Outline("test", headline(run.variants()), run.conclusion(), opening, sections);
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
