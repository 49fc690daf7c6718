package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * Runs a profile on rungs of twice the samples each, until a check fails or the time is up.
 *
 * <p>The rung that is the profile itself keeps the usual line, and so the usual verdicts. A rung d
 * doublings away is judged at 2⁻ᵈ / 4 of that. All of those together add half to the chance of a
 * false alarm, which stays under 1 in 10,000 however far the ladder goes.
 *
 * @param plans the trials of each rung
 */
public record Ladder(TrialRunner runner, Function<Effort, List<KeySetTrial>> plans) {
  private static final Duration TICK = Duration.ofMillis(100);

  /** Key sets that cannot grow are not worth running again. */
  private static final double LEAST_GROWTH = 1.1;

  /** The base-10 logarithm of the p-value at which a finding fails, at some depth. */
  static double line(int depth) {
    return Judge.FAILING_LOG10P - (depth == 0 ? 0 : (Math.abs(depth) + 2) * Math.log10(2));
  }

  /**
   * Returns the first rung with a failure, or else the highest that was finished. The first rung is
   * finished however long it takes, and is no larger than the quick profile.
   */
  public Rung climb(Effort effort, TestedHash hash, Duration budget, DoubleConsumer progress) {
    Clock clock = new Clock(System.nanoTime(), budget, progress);
    runner.select(plans.apply(effort.onRung(effort.rung() - effort.depth())), hash);
    Effort first = effort.onRung(Math.min(effort.rung(), Effort.QUICK_RUNG));
    Rung reached = run(first, hash, clock, true);
    double cost = cost(first, hash);
    for (int rung = first.rung() + 1; rung <= Effort.HIGHEST_RUNG; rung++) {
      if (reached.failed() || clock.spent() >= 1) {
        break;
      }
      Effort next = effort.onRung(rung);
      if (next.depth() == 0 || cost(next, hash) >= LEAST_GROWTH * cost) {
        cost = cost(next, hash);
        Rung tried = run(next, hash, clock, false);
        reached = tried.finished() || tried.failed() ? tried : reached;
      }
    }
    progress.accept(1);
    return reached;
  }

  private double cost(Effort effort, TestedHash hash) {
    return runner.select(plans.apply(effort), hash).stream().mapToDouble(KeySetTrial::cost).sum();
  }

  /** A rung has a thread of its own, so that it can be stopped without interrupting the caller. */
  private Rung run(Effort effort, TestedHash hash, Clock clock, boolean toTheEnd) {
    List<KeySetTrial> trials = runner.select(plans.apply(effort), hash);
    List<JudgedTrial> judged = new CopyOnWriteArrayList<>();
    try (OrderedJobs<Boolean> job =
        OrderedJobs.aside(
            () -> {
              runner.run(trials, hash, line(effort.depth()), done -> {}, judged::add);
              return true;
            })) {
      while (!job.endsWithin(0, TICK) && (toTheEnd || clock.spent() < 1)) {
        clock.progress().accept(Math.min(0.999, clock.spent()));
      }
    }
    return runner.rung(effort, hash, trials, List.copyOf(judged));
  }

  private record Clock(long start, Duration budget, DoubleConsumer progress) {
    /** The share of the budget that is gone. */
    double spent() {
      return (System.nanoTime() - start) / (1e9 * budget.getSeconds() + budget.getNano());
    }
  }
}
