package dev.murmurlab.workbench.internal.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.Comparator;
import java.util.List;

/**
 * The results of {@code compare}.
 *
 * @param provenance how the run came about
 * @param conclusion whether B is worse or better, and in what
 * @param comparisons one for two hashes, and for two runs one for each hash that both have
 * @param falseAlarmRate how often, at most, the same hashes would differ in any experiment
 * @param unmatched the hashes that only one of two runs has
 * @param variants the two hashes' trials; empty for two runs, whose folders hold them
 */
public record CompareRun(
    @JsonUnwrapped Provenance provenance,
    String conclusion,
    List<Contrast> comparisons,
    double falseAlarmRate,
    List<String> unmatched,
    List<VariantResult> variants)
    implements RunResults {
  @Override
  public Outcome outcome() {
    // A hash of which nothing could be compared is left out, unless that is true of them all.
    return comparisons.stream()
        .map(Contrast::outcome)
        .filter(each -> each != Outcome.UNJUDGED)
        .max(Comparator.naturalOrder())
        .orElse(Outcome.UNJUDGED);
  }
}
