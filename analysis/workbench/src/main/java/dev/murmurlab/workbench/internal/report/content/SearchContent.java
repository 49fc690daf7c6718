package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SearchRun;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code search}, whose finalists are hashes, or mixers, or nobody. */
record SearchContent(SearchRun run) implements RunContent {
  @Override
  public Outline outline() {
    SearchSections search = new SearchSections(run.search());
    HashSections hashes = new HashSections(run.standings());
    boolean hasHashes = !run.variants().isEmpty();
    List<Section> sections = new ArrayList<>(search.sections());
    if (hasHashes) {
      sections.addAll(hashes.sections());
    }
    sections.add(AboutSection.of(run.provenance(), true));
    return new Outline(
        "search",
        (run.search().mixers().isEmpty() ? "" : "The mixer ") + hashes.headline(),
        run.conclusion(),
        hasHashes ? hashes.opening("Finalists") : search.opening(),
        sections);
  }

  @Override
  public Sheet findings() {
    List<List<Object>> mixers =
        run.search().mixers().stream()
            .map(
                each -> Sheet.row(each.mixer(), each.bias(), each.low(), each.high(), each.exact()))
            .toList();
    return mixers.isEmpty()
        ? HashSheet.of(run.variants())
        : new Sheet("mixer,bias,low,high,exact", mixers);
  }

  @Override
  public List<Suite> suites() {
    return HashSuites.of("search", run.standings());
  }
}
