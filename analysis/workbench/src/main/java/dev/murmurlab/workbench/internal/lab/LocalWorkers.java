package dev.murmurlab.workbench.internal.lab;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.battery.UserKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Runs jobs on this JVM's threads. */
public record LocalWorkers(@Nullable UserKeys keys, int threads) implements Workers {
  @Override
  public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
    // Parallel jobs are the large ones. Taking them in turn keeps memory at the need of one.
    return jobs.stream().allMatch(Job::isParallel)
        ? inTurn(jobs, progress)
        : sideBySide(jobs, progress);
  }

  private <R> List<R> inTurn(List<? extends Job<R>> jobs, DoubleConsumer progress) {
    List<R> results = new ArrayList<>();
    for (Job<R> job : jobs) {
      int done = results.size();
      results.add(
          job.run(
              new JobContext(keys, threads, part -> progress.accept((done + part) / jobs.size()))));
    }
    return results;
  }

  private <R> List<R> sideBySide(List<? extends Job<R>> jobs, DoubleConsumer progress) {
    JobContext context = new JobContext(keys, 1, part -> {});
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<R>> pending =
          jobs.stream().map(job -> pool.submit(() -> job.run(context))).toList();
      List<R> results = new ArrayList<>();
      for (Future<R> result : pending) {
        results.add(Uninterruptibles.getUninterruptibly(result));
        progress.accept((double) results.size() / jobs.size());
      }
      return results;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }
}
