package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** Runs the trials of a plan and judges them, in the plan's order on any number of threads. */
public record TrialRunner(RunScope scope, int threads, HeapShare heap, DoubleConsumer progress) {
  /** Runs those of the trials that are in scope. */
  public List<JudgedTrial> run(List<KeySetTrial> plan, TestedHash hash) {
    List<KeySetTrial> trials = scope.select(plan);
    trials.forEach(HeapShare::requireRoom);
    List<Supplier<JudgedTrial>> jobs = new ArrayList<>();
    for (KeySetTrial trial : trials) {
      jobs.add(() -> heap.using(trial.memory(), () -> judge(trial, hash)));
    }
    double total = trials.stream().mapToDouble(KeySetTrial::cost).sum();
    double done = 0;
    List<JudgedTrial> judged = new ArrayList<>();
    try (OrderedJobs<JudgedTrial> running = new OrderedJobs<>(jobs, threads)) {
      for (int i = 0; i < trials.size(); i++) {
        progress.accept(done / (total + 1));
        JudgedTrial result = running.result(i);
        judged.add(result);
        done += trials.get(i).cost();
        if (scope.untilFailure() && result.failed()) {
          break;
        }
      }
    }
    progress.accept(1);
    return judged;
  }

  private JudgedTrial judge(KeySetTrial trial, TestedHash hash) {
    try {
      return Judge.judge(trial.keys(), LaneRunner.run(trial, hash, scope.wanted(trial)));
    } catch (TestedHashException e) {
      throw new TestedHashException(
          e.getMessage() + " on key set " + trial.keys(), Objects.requireNonNull(e.getCause()));
    } catch (CancellationException e) {
      throw e;
    } catch (RuntimeException e) {
      // As it is, it might pass for one of the exceptions that blame the hash or the caller.
      throw new RuntimeException(
          "a fault in Murmurlab's own check of key set " + trial.keys() + ": " + e, e);
    }
  }
}
