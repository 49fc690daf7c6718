package dev.murmurlab.workbench.internal.pair.scan;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.UncheckedExecutionException;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.isolation.BatchHash;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One hash, with the threads that call it and a count of the calls. Work is cut into tasks without
 * regard to the number of threads, so that results do not depend on it.
 */
public final class HashBench implements AutoCloseable {
  /** About 40 ms: short enough to share out evenly, and long enough to hide a task's setup. */
  public static final long CALLS_A_TASK = 1 << 22;

  private final BatchHash hash;
  private final int width;
  private final ExecutorService pool;
  private final AtomicLong calls = new AtomicLong();
  private final LongConsumer progress;

  /** {@code progress} hears the calls so far, on the thread that waits for tasks. */
  public HashBench(TestedHash tested, int threads, LongConsumer progress) {
    this.hash =
        tested.hash() instanceof BatchHash batch
            ? batch
            : ClassCopies.of(HashLoop.class, BatchHash.class, tested);
    this.width = tested.width();
    this.pool = Executors.newFixedThreadPool(threads);
    this.progress = progress;
  }

  /** The share of seeds under which two keys collide in an ideal hash, as far as is compared. */
  public double chance() {
    return Math.scalb(1.0, -Math.min(width, Long.SIZE));
  }

  /** What one thread needs to scan these keys. Its caller must {@link #charge} the calls. */
  public Collider collider(KeyGroups keys) {
    return new Collider(hash, width, keys);
  }

  /** Counts the calls of hashing the keys under so many seeds, and returns them. */
  public long charge(KeyGroups keys, long seeds) {
    long cost = (long) Math.ceil(keys.cost() * (double) seeds);
    calls.addAndGet(cost);
    return cost;
  }

  /** The calls so far. */
  public long calls() {
    return calls.get();
  }

  /** The collisions of one pair, and the first seed that had one. */
  public record PairCount(long collisions, @Nullable Long example) {
    /** No collision. */
    public static final PairCount NONE = new PairCount(0, null);

    /** These and later ones together. */
    public PairCount plus(PairCount later) {
      return new PairCount(
          collisions + later.collisions, example == null ? later.example : example);
    }
  }

  /** Tries a pair under the seeds at {@code count} places of an order. */
  public PairCount count(KeyPair pair, SeedOrder order, long from, long count) {
    long part = Math.max(1, (long) (CALLS_A_TASK / pair.cost()));
    PairCount[] total = {PairCount.NONE};
    if (count <= part) {
      KeyGroups keys = KeyGroups.copiesOf(pair, 1);
      collider(keys)
          .scan(
              order, from, count, (a, b, seed) -> total[0] = total[0].plus(new PairCount(1, seed)));
      charge(keys, count);
    } else {
      List<Callable<PairCount>> tasks = new ArrayList<>();
      for (long done = 0; done < count; done += part) {
        long skipped = done;
        tasks.add(() -> count(pair, order, from + skipped, Math.min(part, count - skipped)));
      }
      total[0] = runAll(tasks).stream().reduce(PairCount.NONE, PairCount::plus);
    }
    return total[0];
  }

  /** The tasks' results, in order. A task must not call this itself. */
  public <T> List<T> runAll(List<Callable<T>> tasks) {
    List<T> results = new ArrayList<>();
    try {
      for (Future<T> result : tasks.stream().map(pool::submit).toList()) {
        results.add(Futures.getUnchecked(result));
        progress.accept(calls());
      }
    } catch (UncheckedExecutionException e) {
      Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
      throw e;
    }
    return results;
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
