package dev.murmurlab.workbench.internal.report.content.search;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the page and the terminal both say about a search. */
public record SearchWords(SearchRun run) {
  /** What the frontier is. */
  public static final String FRONTIER =
      "This frontier shows what more cycles buy: of the space's variants in the final, none has both"
          + " a lower estimated cost and a higher strength than one on it. Each point's file is in"
          + " variants/ in the run folder.";

  /** Why a search was the wrong tool, if it was. */
  public static final String LEVEL =
      "These values do not change the estimated cost, which is all that a search ranks by, so its"
          + " finalists are an arbitrary few of those that pass. A sweep shows what each value does"
          + " to the strength:";

  private static final Pattern NUMBERED = Pattern.compile("(\\w+) \\(\\d+\\)");

  /** Whether the search ranked variants by a cost that none of its values changes. */
  public boolean isLevel() {
    SearchResults search = run.search();
    return search.mixers().isEmpty() && !search.byStrength() && search.scoresAreLevel();
  }

  /** The command that follows {@link #LEVEL}. */
  public String sweep() {
    return Objects.requireNonNullElse(
        run.search().sweep(), "murmurlab sweep VARIANT --vary NAME=VALUES");
  }

  /** The answer of a level search. */
  public String levelHeadline() {
    SearchResults search = run.search();
    return search.enumerated()
        ? "%s of %s candidates pass, all at the same cost"
            .formatted(
                Format.count(search.rounds().get(search.rounds().size() - 1).survived()),
                Format.count(search.candidates()))
        : "The candidates that pass all cost the same";
  }

  /** The frontier, unless it is only one of a level search's equals. */
  public List<FrontierPoint> frontier() {
    List<FrontierPoint> points = run.search().frontierPoints();
    return isLevel() && points.size() == 1 ? List.of() : points;
  }

  /** A line for each option that the frontier's labels give by its place, as in "block (5)". */
  public List<String> frontierKey() {
    Set<String> lines = new LinkedHashSet<>();
    for (FrontierPoint point : frontier()) {
      Matcher numbered = NUMBERED.matcher(point.label());
      while (numbered.find()) {
        String value = point.values().get(numbered.group(1));
        if (value != null) {
          lines.add(numbered.group() + " is " + MessageText.oneLine(value));
        }
      }
    }
    return List.copyOf(lines);
  }

  /** A point's results in the final. */
  public Optional<VariantResult> resultOf(FrontierPoint point) {
    return run.variants().stream().filter(each -> each.name().equals(point.name())).findAny();
  }

  /** Such as "≥ 25.0 on standard", for a point that was taken deeper than the others; else "". */
  public String deeper(FrontierPoint point) {
    return resultOf(point)
        .filter(each -> !each.confirmations().isEmpty())
        .map(VariantResult::lastTrial)
        .map(SearchWords::strengthOn)
        .orElse("");
  }

  /** The fault that set a strength, such as "independence on flips"; "" if nothing failed. */
  public static String fault(VariantResult variant) {
    return Optional.ofNullable(variant.lastTrial().limitingFailure())
        .filter(failure -> variant.verdict() == Outcome.FAIL)
        .map(failure -> failure.check() + " on " + failure.keys())
        .orElse("");
  }

  private static String strengthOn(Trial trial) {
    StoredStrength strength = trial.strength();
    return strength == null ? "" : strength.text() + " on " + trial.setting();
  }
}
