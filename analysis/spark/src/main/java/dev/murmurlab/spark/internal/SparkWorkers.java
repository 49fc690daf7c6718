package dev.murmurlab.spark.internal;

import com.google.common.base.Suppliers;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.FailureText;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.lab.ShippedKeys;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on Spark's executors. A job gives the same result wherever and however often it runs,
 * so Spark's retries are all that a lost executor needs.
 */
final class SparkWorkers implements Workers {
  /** Enough tasks to even out small jobs of unequal length, and few enough to cost little. */
  private static final int TASKS_PER_CORE = 8;

  private static final long PROGRESS_MILLIS = 250;

  private final Cluster cluster;
  private final Workers driver;
  private final Supplier<Broadcast<ShippedKeys>> sharedKeys;

  SparkWorkers(Cluster cluster, @Nullable UserKeys keys, int threads) {
    this.cluster = cluster;
    driver = new LocalWorkers(keys, threads);
    sharedKeys = Suppliers.memoize(() -> cluster.context().broadcast(new ShippedKeys(keys)));
  }

  @Override
  public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
    // A lone job, such as a confirmation, has all the driver's threads here and one task's there.
    if (jobs.size() < 2) {
      return driver.run(jobs, progress);
    }
    JavaSparkContext spark = cluster.context();
    int tasks =
        jobs.stream().allMatch(Job::isParallel)
            ? jobs.size()
            : Math.min(jobs.size(), TASKS_PER_CORE * spark.defaultParallelism());
    Broadcast<ShippedKeys> keys = sharedKeys.get();
    LongAccumulator done = spark.sc().longAccumulator();
    Future<List<Reply>> replies =
        spark
            .parallelize(List.<Job<R>>copyOf(jobs), tasks)
            .map(job -> runOnExecutor(job, keys.value(), done))
            .collectAsync();
    Class<R> type = jobs.get(0).resultType();
    return await(replies, () -> progress.accept((double) done.sum() / jobs.size())).stream()
        .map(reply -> reply.result(type))
        .toList();
  }

  @SuppressWarnings("deprecation") // Earlier releases of Spark 4 lack the successor of cpus().
  private static Reply runOnExecutor(Job<?> job, ShippedKeys keys, LongAccumulator done) {
    JobContext context = new JobContext(keys.keys(), TaskContext.get().cpus(), part -> {});
    // The driver sees this when the task ends.
    done.add(1);
    try {
      return new Reply(Json.write(job.run(context)), /* refused= */ false);
    } catch (IllegalArgumentException e) {
      if (Blame.of(e) != Blame.INPUT) {
        throw e;
      }
      // Bad input is bad on every attempt. Thrown, it would be retried and end in a stack trace.
      return new Reply(FailureText.describe(e), /* refused= */ true);
    }
  }

  private static <T> T await(Future<T> result, Runnable meanwhile) {
    while (true) {
      try {
        return result.get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException stillRunning) {
        meanwhile.run();
      } catch (ExecutionException e) {
        throw new IllegalStateException("Spark could not finish the jobs", e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException("interrupted while waiting for Spark", e);
      }
    }
  }

  /** A job's result as JSON, or the reason why it refused its input. */
  private record Reply(String text, boolean refused) implements Serializable {
    <R> R result(Class<R> type) {
      if (refused) {
        throw new InputException(text);
      }
      return Json.parse(text, type);
    }
  }
}
