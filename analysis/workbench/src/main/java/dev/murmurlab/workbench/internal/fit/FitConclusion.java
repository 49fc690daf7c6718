package dev.murmurlab.workbench.internal.fit;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says which hashes are good enough. */
public final class FitConclusion {
  private FitConclusion() {}

  /** The conclusion on hashes that are in the order of {@link Fitting#run}. */
  public static String of(List<HashFit> ranked) {
    if (ranked.size() == 1 || ranked.stream().allMatch(is(Outcome.UNJUDGED))) {
      return ranked.get(0).summary();
    }
    Predicate<HashFit> timed = each -> each.timing() != null && !each.hasNativeTime();
    long racing = ranked.stream().filter(is(Outcome.PASS).and(timed)).count();
    return Stream.of(
            ranked.stream().anyMatch(is(Outcome.PASS)) ? "" : "No hash is good enough.",
            list(
                racing > 1 ? "Good enough, fastest first" : "Good enough",
                ranked,
                is(Outcome.PASS).and(each -> racing <= 1 || timed.test(each))),
            list(
                "Good enough, and not ranked by time",
                ranked,
                is(Outcome.PASS).and(each -> racing > 1 && !timed.test(each))),
            list("Uneven", ranked, is(Outcome.FAIL)),
            list("Not judged", ranked, is(Outcome.UNJUDGED).or(is(Outcome.ERROR))),
            ranked.stream()
                .filter(HashFit::isBeyondAnyHash)
                .findFirst()
                .map(each -> "With " + each.name() + ", for one: " + each.explanation())
                .orElse(""))
        .filter(sentence -> !sentence.isEmpty())
        .collect(joining(" "));
  }

  private static Predicate<HashFit> is(Outcome verdict) {
    return each -> each.verdict() == verdict;
  }

  private static String list(String label, List<HashFit> ranked, Predicate<HashFit> chosen) {
    String names = ranked.stream().filter(chosen).map(HashFit::name).collect(joining(", "));
    return names.isEmpty() ? "" : label + ": " + names + ".";
  }
}
