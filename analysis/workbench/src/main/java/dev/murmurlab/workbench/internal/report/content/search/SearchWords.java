package dev.murmurlab.workbench.internal.report.content.search;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The phrases of a search's report. */
record SearchWords(SearchRun run) {
  /** What the frontier is. */
  static final String FRONTIER =
      "This frontier shows what more cycles buy: of the space's variants in the final, none has both"
          + " a lower estimated cost and a higher strength than one on it. Each point's file is in"
          + " variants/ in the run folder.";

  /** Why a search was the wrong tool, if it was. */
  static final String LEVEL =
      "These values do not change the estimated cost, which is all that a search ranks by, so its"
          + " finalists are an arbitrary few of those that pass. A sweep shows what each value does"
          + " to the strength:";

  /** Whether the search ranked variants by a cost that none of its values changes. */
  boolean isLevel() {
    SearchResults search = run.search();
    return search.mixers().isEmpty() && !search.byStrength() && search.scoresAreLevel();
  }

  /** The command that follows {@link #LEVEL}. */
  String sweep() {
    return Objects.requireNonNullElse(
        run.search().sweep(), "murmurlab sweep VARIANT --vary NAME=VALUES");
  }

  /** The answer of a level search. */
  String levelHeadline() {
    SearchResults search = run.search();
    return search.enumerated()
        ? "%s of %s candidates pass, all at the same cost"
            .formatted(
                Format.count(search.rounds().get(search.rounds().size() - 1).survived()),
                Format.count(search.candidates()))
        : "The candidates that pass all cost the same";
  }

  /** The frontier, unless it is only one of a level search's equals. */
  List<FrontierPoint> frontier() {
    List<FrontierPoint> points = run.search().frontierPoints();
    return isLevel() && points.size() == 1 ? List.of() : points;
  }

  /** The values that set a point apart and are too long for its label, spelled out. */
  String longValues(FrontierPoint point) {
    List<FrontierPoint> points = frontier();
    return point.values().entrySet().stream()
        .filter(each -> !FrontierPoint.fitsALabel(SearchResults.Parameter.nameOf(each.getValue())))
        .filter(
            each ->
                points.size() == 1
                    || !points.stream().allMatch(other -> other.values().entrySet().contains(each)))
        .map(
            each ->
                each.getKey()
                    + " is "
                    + MessageText.oneLine(SearchResults.Parameter.nameOf(each.getValue())))
        .collect(joining(". "));
  }

  /** A point's results in the final. */
  Optional<VariantResult> resultOf(FrontierPoint point) {
    return run.variants().stream().filter(each -> each.name().equals(point.name())).findAny();
  }

  /** Such as "≥ 25.0 on standard", for a point that was taken deeper than the others; else "". */
  String deeper(FrontierPoint point) {
    return resultOf(point)
        .filter(each -> !each.confirmations().isEmpty())
        .map(VariantResult::lastTrial)
        .map(SearchWords::strengthOn)
        .orElse("");
  }

  /** The reason for a failure, such as "independence on flips"; "" if nothing failed. */
  static String fault(VariantResult variant) {
    return Optional.ofNullable(variant.lastTrial().failure())
        .filter(failure -> variant.verdict() == Outcome.FAIL)
        .map(failure -> failure.check() + " on " + failure.keys())
        .orElse("");
  }

  private static String strengthOn(Trial trial) {
    StoredStrength strength = trial.strength();
    return strength == null ? "" : strength.text() + " on " + trial.setting();
  }
}
