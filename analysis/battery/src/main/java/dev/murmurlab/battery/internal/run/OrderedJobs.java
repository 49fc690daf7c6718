package dev.murmurlab.battery.internal.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs jobs ahead on threads of its own, while the caller takes the results in order. With one
 * thread, each job runs on the caller's when its result is asked for. Closing it stops the jobs
 * that are left and waits until the threads have ended.
 */
final class OrderedJobs<T> implements AutoCloseable {
  private final List<FutureTask<T>> tasks;
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean closed;

  private OrderedJobs(List<Supplier<T>> jobs, int threadCount) {
    tasks = jobs.stream().map(job -> new FutureTask<>(job::get)).toList();
    for (int i = 0; i < Math.min(threadCount, tasks.size()); i++) {
      Thread thread = new Thread(this::work, "murmurlab-battery-" + i);
      thread.setDaemon(true);
      threads.add(thread);
    }
    threads.forEach(Thread::start);
  }

  static <T> OrderedJobs<T> on(int threads, List<Supplier<T>> jobs) {
    return new OrderedJobs<>(jobs, threads > 1 ? threads : 0);
  }

  /** One job, on a thread that is not the caller's. */
  static <T> OrderedJobs<T> aside(Supplier<T> job) {
    return new OrderedJobs<>(List.of(job), 1);
  }

  /** Waits a while for a job on another thread, and throws what it threw. */
  boolean endsWithin(int index, Duration wait) {
    try {
      tasks.get(index).get(wait.toNanos(), TimeUnit.NANOSECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      throw cancelled();
    } catch (ExecutionException e) {
      throw unwrapped(e);
    }
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("the battery was interrupted");
  }

  private static RuntimeException unwrapped(ExecutionException e) {
    if (e.getCause() instanceof Error error) {
      throw error;
    }
    return e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
  }

  private void work() {
    // Running a task that another thread has begun does nothing, so no queue is needed.
    for (int i = 0; i < tasks.size() && !closed; i++) {
      tasks.get(i).run();
    }
  }

  /** Waits for a job, and returns what it returned or throws what it threw. */
  T result(int index) {
    FutureTask<T> task = tasks.get(index);
    if (threads.isEmpty()) {
      task.run();
    }
    try {
      return task.get();
    } catch (InterruptedException e) {
      throw cancelled();
    } catch (ExecutionException e) {
      throw unwrapped(e);
    }
  }

  @Override
  public void close() {
    closed = true;
    threads.forEach(Thread::interrupt);
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
