package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.Outcome;
import dev.murmurlab.workbench.internal.results.Trial;
import java.util.List;

/** Runs the battery on one candidate. A candidate that throws is a result, and ends nothing. */
record TrialJob(
    Candidate candidate,
    Profile profile,
    long seed,
    boolean usesKeys,
    TrialScope scope,
    String command)
    implements Job<Trial> {
  @Override
  public Trial run(JobContext context) {
    Battery battery = scope.narrow(context.battery(profile, seed, usesKeys));
    String name = Lab.nameOf(profile);
    try {
      Judgement judgement = battery.run(candidate.load());
      return new Trial(
          name,
          seed,
          judgement.passed() ? Outcome.PASS : Outcome.FAIL,
          null,
          judgement.passed() ? null : judgement.failures().get(0),
          command,
          judgement.findings(),
          judgement.figures());
    } catch (RuntimeException e) {
      if (Blame.of(e) != Blame.HASH) {
        throw e;
      }
      return new Trial(name, seed, Outcome.ERROR, Blame.explain(e), null, command, List.of(), null);
    }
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
