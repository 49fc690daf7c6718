package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.UserKeys;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Runs the profiles beyond {@code quick} on few samples, for tests of what happens around them. */
public record ShallowWorkers(Workers real) implements Workers {
  private static final int DEPTH = -8;

  public static Workers create(UserKeys keys, int threads) {
    return new ShallowWorkers(new LocalWorkers(keys, threads));
  }

  @Override
  public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
    return real.run(jobs.stream().map(ShallowWorkers::shallow).toList(), progress);
  }

  @SuppressWarnings("unchecked") // A trial stays a trial.
  private static <R> Job<R> shallow(Job<R> job) {
    return job instanceof TrialJob trial && trial.profile() != Profile.QUICK
        ? (Job<R>)
            new TrialJob(
                trial.candidate(),
                trial.profile(),
                trial.seed(),
                trial.hashSeed(),
                trial.usesKeys(),
                trial.scope().atDepth(DEPTH),
                trial.command())
        : job;
  }
}
