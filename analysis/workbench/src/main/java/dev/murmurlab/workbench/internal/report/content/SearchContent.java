package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.content.hash.HashSheet;
import dev.murmurlab.workbench.internal.report.content.hash.HashSuites;
import dev.murmurlab.workbench.internal.report.content.search.ChoiceSection;
import dev.murmurlab.workbench.internal.report.content.search.CourseSection;
import dev.murmurlab.workbench.internal.report.content.search.ParameterSection;
import dev.murmurlab.workbench.internal.report.content.search.SearchOpening;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The report of {@code search}, whose finalists are hashes, or mixers, or nobody. */
record SearchContent(SearchRun run) implements RunContent {
  @Override
  public Outline outline() {
    List<Section> sections = new ArrayList<>();
    new ChoiceSection(run.search()).section().ifPresent(sections::add);
    sections.add(new ParameterSection(run.search(), finalist()).section());
    sections.add(CourseSection.of(run.search()).alsoInTerminal());
    if (!run.variants().isEmpty()) {
      sections.addAll(
          new HashSections(run.standings())
              .sections(
                  run.search().byStrength() ? HashSections.Lead.NEITHER : HashSections.Lead.TABLE));
    }
    new SoundnessSection(run.standings())
        .section()
        .ifPresent(each -> sections.add(sections.size() - 1, each));
    sections.add(
        AboutSection.of(
            run.provenance(),
            true,
            run.search().seconds() > run.provenance().seconds()
                ? "of its last part alone: the search was resumed, and took "
                    + Format.duration(run.search().seconds())
                    + " in all"
                : ""));
    SearchOpening opening = new SearchOpening(run);
    return new Outline("search", opening.headline(), run.conclusion(), opening.blocks(), sections);
  }

  /** The best that the search found, even if the promoted hash beat it. */
  private String finalist() {
    return Stream.concat(
            run.search().mixers().stream().map(SearchResults.MixerResult::mixer),
            run.variants().stream()
                .filter(
                    each ->
                        each.role() != Role.INCUMBENT
                            && (each.verdict() == Outcome.PASS || each.isMixer())
                            && !run.standings().objections().containsKey(each.name()))
                .map(VariantResult::name))
        .findFirst()
        .orElse("the best finalist");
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
