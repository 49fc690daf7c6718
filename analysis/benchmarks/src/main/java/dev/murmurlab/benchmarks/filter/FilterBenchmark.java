package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.benchmarks.filter.KeyKind.Keys;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.ThreadParams;

/** Times filling an empty filter, and asking a full one. {@link FilterSpeed} runs it. */
// A small young generation is all touched during warm-up. In a large one, the peers that allocate
// would be timed with the page faults of fresh memory.
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms4g", "-Xmx4g", "-Xmn32m", "-XX:+UseG1GC"})
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 7, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FilterBenchmark {
  /** The keys in one call. Every number of keys is a multiple of it. */
  private static final int RUN = 1000;

  /** Enough absent keys to measure a rate of 0.001 to about 2%. */
  private static final int ABSENT = 2_000_000;

  /** A filter and the keys that go into it. */
  @State(Scope.Benchmark)
  public abstract static class Filter {
    @Param public Contender contender;
    @Param public KeyKind kind;

    @Param({"200000", "10000000"})
    public int keys;

    Keys present;
    Subject subject;

    void drawKeys() {
      present = kind.draw(keys, 1);
    }

    void add(int from, int to) {
      for (int start = from; start < to; start += RUN) {
        present.add(subject, start, start + RUN);
      }
    }
  }

  /** A filter that is empty at the start of each iteration. */
  public static class Empty extends Filter {
    /** Warms up on a small filter, since one fill of a large one can take seconds. */
    @Setup(Level.Trial)
    public void warmUp() {
      drawKeys();
      int few = Math.min(keys, 200_000);
      for (int round = 0; round < 10; round++) {
        subject = contender.create(kind, few);
        add(0, few);
      }
    }

    @Setup(Level.Iteration)
    public void empty() {
      subject = contender.create(kind, keys);
    }
  }

  /** A filter that holds its capacity. */
  public static class Full extends Filter {
    Keys absent;

    @Setup(Level.Trial)
    public void fill() {
      drawKeys();
      absent = kind.draw(ABSENT, 2);
      subject = contender.create(kind, keys);
      add(0, keys);
    }
  }

  /** A thread's place in the keys. Threads start far apart, so none warms the cache for another. */
  @State(Scope.Thread)
  public static class Cursor {
    private long position;
    private boolean[] answers;

    @Setup(Level.Trial)
    public void start(Full full, ThreadParams thread) {
      position = thread.getThreadIndex() * 4_900_000L;
      answers = new boolean[Math.max(full.keys, ABSENT)];
    }

    int ask(Subject subject, Keys keys, int count) {
      int from = (int) (position % count);
      position += RUN;
      return keys.query(subject, from, from + RUN, answers);
    }
  }

  /** What the filter that was timed really delivers. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Delivered {
    private double rate;
    private double bits;

    @Setup(Level.Trial)
    public void measure(Full full) {
      boolean[] answers = new boolean[ABSENT];
      int found = 0;
      for (int from = 0; from < ABSENT; from += RUN) {
        found += full.absent.query(full.subject, from, from + RUN, answers);
      }
      rate = (double) found / ABSENT;
      bits = (double) full.subject.bits() / full.keys;
    }

    public double falsePositiveRate() {
      return rate;
    }

    public double bitsPerKey() {
      return bits;
    }
  }

  /** One whole fill, shared out among the threads. The score is for all the keys together. */
  @Benchmark
  @BenchmarkMode(Mode.SingleShotTime)
  @Warmup(iterations = 0)
  @Measurement(iterations = 3)
  public void fill(Empty empty, ThreadParams thread) {
    int share = empty.keys / thread.getThreadCount();
    empty.add(thread.getThreadIndex() * share, (thread.getThreadIndex() + 1) * share);
  }

  @Benchmark
  @OperationsPerInvocation(RUN)
  public void hit(Full full, Cursor cursor) {
    if (cursor.ask(full.subject, full.present, full.keys) != RUN) {
      throw new IllegalStateException(full.contender + " lost a key");
    }
  }

  @Benchmark
  @OperationsPerInvocation(RUN)
  public int miss(Full full, Cursor cursor, Delivered delivered) {
    return cursor.ask(full.subject, full.absent, ABSENT);
  }
}
