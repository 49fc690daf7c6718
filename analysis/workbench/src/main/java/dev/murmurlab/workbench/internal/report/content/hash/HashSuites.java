package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.report.document.Suite.Case;
import dev.murmurlab.workbench.internal.report.document.Suite.Ending;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A suite for each hash, with a test for each check of each trial. */
public final class HashSuites {
  private HashSuites() {}

  /** The suites of these hashes. */
  public static List<Suite> of(List<VariantResult> variants) {
    return variants.stream().map(HashSuites::suite).toList();
  }

  /** The same for a contest, after a test that it has a winner. */
  public static List<Suite> of(String command, Standings standings) {
    Case winner = Case.of("has a winner", standings.winner() != null, standings.conclusion());
    return Stream.concat(
            Stream.of(new Suite("murmurlab " + command, List.of(winner))),
            of(standings.variants()).stream())
        .toList();
  }

  private static Suite suite(VariantResult variant) {
    List<Case> cases = new ArrayList<>();
    List<Trial> trials = variant.trials();
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      String setting = " (" + trial.setting() + (i == 0 ? "" : ", confirmation " + i) + ")";
      Evidence.of(trial)
          .byCheck()
          .forEach((check, found) -> cases.add(test(check + setting, found, trial)));
      String reason = trial.reason();
      if (reason != null && trial.failure() == null) {
        cases.add(new Case("battery" + setting, Ending.ERROR, reason, trial.command()));
      }
    }
    return new Suite(variant.name(), cases);
  }

  private static Case test(String name, Evidence check, Trial trial) {
    Optional<Finding> failure = trial.witnessOf(check.findings().get(0).check());
    if (failure.isEmpty()) {
      Ending ending = check.with(Verdict.PASS).isEmpty() ? Ending.SKIPPED : Ending.PASSED;
      return new Case(name, ending, check.tally(), "");
    }
    String failures =
        check.with(Verdict.FAIL).stream()
            .map(
                f ->
                    f.keys()
                        + ": "
                        + f.summary()
                        + (f.witness() == null ? "" : "\n  " + f.witness()))
            .collect(joining("\n"));
    String text = check.tally() + "\n" + failures + "\nRepeat: " + trial.repeat(failure.get());
    return new Case(name, Ending.FAILURE, failure.get().summary(), text);
  }
}
