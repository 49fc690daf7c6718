package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the battery on one candidate. */
record TrialJob(
    Candidate candidate,
    Profile profile,
    long seed,
    @Nullable Long hashSeed,
    boolean usesKeys,
    TrialScope scope,
    String command)
    implements HashJob<Trial> {

  @Override
  public Trial run(TestedHash hash, JobContext context) {
    Battery battery = scope.narrow(context.battery(profile, seed, usesKeys));
    Judgement judgement = (hashSeed == null ? battery : battery.withHashSeed(hashSeed)).run(hash);
    Outcome verdict =
        !judgement.judged() ? Outcome.UNJUDGED : judgement.passed() ? Outcome.PASS : Outcome.FAIL;
    Map<String, StoredStrength> byCheck = new LinkedHashMap<>();
    judgement
        .strengthByCheck()
        .forEach((check, strength) -> byCheck.put(check, StoredStrength.of(strength)));
    int depth = judgement.depth();
    return new Trial(
        Lab.nameOf(profile),
        seed,
        verdict,
        null,
        judgement.witnesses().stream().findFirst().orElse(null),
        commandAt(depth),
        partAt(depth),
        judgement.findings(),
        judgement.figures(),
        judgement.judged() ? StoredStrength.of(judgement.strength()) : null,
        judgement.judged() ? byCheck : null,
        depth == 0 ? null : depth,
        judgement.witnesses(),
        null);
  }

  /** A budget is repeated by the depth that it reached. */
  private String commandAt(int depth) {
    return commandFor(scope.checks(), scope.keySets(), depth);
  }

  private Trial.Narrowing partAt(int depth) {
    return new Trial.Narrowing(
        scope.checks(),
        scope.keySets(),
        scope.keyLength(),
        commandFor(List.of(), List.of(), depth));
  }

  private String commandFor(List<String> checks, List<String> keySets, int depth) {
    List<String> options =
        new TrialScope(
                checks,
                keySets,
                scope.isFinding() && !checks.isEmpty(),
                false,
                depth,
                null,
                scope.keyLength())
            .arguments();
    return options.isEmpty() ? command : command + " " + Shell.join(options);
  }

  @Override
  public Trial failed(String reason) {
    return Trial.error(
        Lab.nameOf(profile),
        scope.depth(),
        seed,
        reason,
        commandAt(scope.depth()),
        partAt(scope.depth()));
  }

  @Override
  public boolean judgesRepeats() {
    return scope.keySets().isEmpty()
        && (scope.checks().isEmpty() || scope.checks().contains("sanity"));
  }

  @Override
  public Class<Trial> resultType() {
    return Trial.class;
  }

  @Override
  public boolean isParallel() {
    return true;
  }
}
