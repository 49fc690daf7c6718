package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.words.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Runs the trials of a plan and judges them, in the plan's order on any number of threads. */
public record TrialRunner(RunScope scope, int threads, HeapShare heap) {
  /** Runs those trials of one effort's plan that are in scope. */
  public Rung run(Effort effort, List<KeySetTrial> plan, TestedHash hash, DoubleConsumer progress) {
    List<KeySetTrial> trials = select(plan, hash);
    List<JudgedTrial> judged = new ArrayList<>();
    run(trials, hash, Judge.FAILING_LOG10P, progress, judged::add);
    return rung(effort, hash, trials, judged);
  }

  /** The trials in scope, which are refused if the heap is too small for one of them. */
  List<KeySetTrial> select(List<KeySetTrial> plan, TestedHash hash) {
    List<KeySetTrial> trials = scope.select(plan, hash);
    trials.forEach(HeapShare::requireRoom);
    return trials;
  }

  void run(
      List<KeySetTrial> trials,
      TestedHash hash,
      double line,
      DoubleConsumer progress,
      Consumer<JudgedTrial> judged) {
    List<Supplier<JudgedTrial>> jobs = new ArrayList<>();
    for (KeySetTrial trial : trials) {
      jobs.add(() -> heap.using(trial.memory(), () -> judge(trial, hash, line)));
    }
    double total = trials.stream().mapToDouble(KeySetTrial::cost).sum();
    double done = 0;
    try (OrderedJobs<JudgedTrial> running = OrderedJobs.on(threads, jobs)) {
      for (int i = 0; i < trials.size(); i++) {
        progress.accept(done / (total + 1));
        JudgedTrial result = running.result(i);
        judged.accept(result);
        done += trials.get(i).cost();
        if (scope.untilFailure() && result.failed()) {
          break;
        }
      }
    }
    progress.accept(1);
  }

  /** A run of some key sets only is named by the largest of them, so that it claims no more. */
  Rung rung(Effort effort, TestedHash hash, List<KeySetTrial> trials, List<JudgedTrial> judged) {
    double samples = Math.scalb(1.0, effort.rung());
    double mostFlips = hash.isMixer() ? samples : samples / Long.SIZE;
    if (!scope.keySets().isEmpty() && !scope.asInWhole()) {
      long planned = trials.stream().mapToLong(KeySetTrial::samples).max().orElse(0);
      samples = (double) judged.stream().mapToLong(JudgedTrial::samples).reduce(planned, Math::max);
    }
    return new Rung(effort.depth(), samples, mostFlips, judged, judged.size() == trials.size());
  }

  private JudgedTrial judge(KeySetTrial trial, TestedHash hash, double line) {
    try {
      return Judge.judge(
          trial, LaneRunner.run(trial, hash, scope.wanted(trial)), line, Terms.of(hash));
    } catch (TestedHashException e) {
      throw new TestedHashException(Objects.requireNonNull(e.getCause()), trial.keys());
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // As it is, it might pass for one of the exceptions that blame the hash or the caller.
      throw new RuntimeException(
          "a fault in Murmurlab's own check of key set " + trial.keys() + ": " + e, e);
    }
  }
}
