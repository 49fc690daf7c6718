package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.ContrastBlocks;
import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The report of {@code select}. */
record SelectContent(SelectRun run) implements RunContent {
  private static final int MOST_IN_A_TERMINAL = 8;

  @Override
  public Outline outline() {
    HashSections hashes = new HashSections(run.standings());
    List<Section> sections = new ArrayList<>(hashes.sections(HashSections.Lead.TABLE));
    List<Contrast> changes = Objects.requireNonNullElse(run.changes(), List.of());
    if (!changes.isEmpty()) {
      Block table =
          ContrastBlocks.summary(
              List.of("variant", "parent"),
              changes,
              each -> List.of(Cell.of(each.b()), Cell.of(each.a())));
      Block rule =
          new Block.Paragraph(
              "Each variant against the one that it extends, in the screening and in time. "
                  + ContrastBlocks.RULE
                  + " The compare command gives the details.");
      sections.add(
          1,
          new Section(
              "changes",
              "Change from the parent",
              List.of(rule, table),
              changes.size() <= MOST_IN_A_TERMINAL));
    }
    new SoundnessSection(run.standings()).section().ifPresent(each -> sections.add(1, each));
    sections.add(AboutSection.of(run.provenance(), true));
    return new Outline(
        "select",
        HashSections.headline(run.standings()),
        run.conclusion(),
        hashes.opening("Tested"),
        sections);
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
