package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SelectRun;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code select}. */
record SelectContent(SelectRun run) implements RunContent {
  @Override
  public Outline outline() {
    HashSections hashes = new HashSections(run.standings());
    List<Section> sections = new ArrayList<>(hashes.sections(HashSections.Lead.TABLE));
    sections.add(AboutSection.of(run.provenance(), true));
    return new Outline(
        "select", hashes.headline(), run.conclusion(), hashes.opening("Tested"), sections);
  }

  @Override
  public Sheet findings() {
    return HashSheet.of(run.variants());
  }

  @Override
  public List<Suite> suites() {
    return HashSuites.of("select", run.standings());
  }
}
