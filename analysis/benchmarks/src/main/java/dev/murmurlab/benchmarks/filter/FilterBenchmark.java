package dev.murmurlab.benchmarks.filter;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongBiFunction;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * Times filters in turns, one {@linkplain Schedule turn} an iteration. Its mean score means
 * nothing: {@link FilterSpeed} runs it, and sorts the iterations by filter and task.
 *
 * <p>On a shared machine the time of a cache miss changes by half from one second to the next, so
 * filters that run one after the other cannot be compared. Here they share a JVM and alternate
 * every few milliseconds. Each has its own copy of every class, so the JIT compiles it as if it
 * were alone.
 */
// A small young generation is all touched during warm-up. In a large one, the peers that allocate
// would be timed with the page faults of fresh memory.
@Fork(
    jvmArgsAppend = {
      "-Xms4g",
      "-Xmx4g",
      "-Xmn32m",
      "-XX:+UseG1GC",
      "-Dit.unimi.dsi.sux4j.mph.threads=1"
    })
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 0)
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FilterBenchmark {
  /** Names of {@link Contender}s, with spaces between them. */
  @Param("GUAVA DEFAULT")
  public String contenders;

  @Param("LONG")
  public KeyKind kind;

  @Param("10000000")
  public int keys;

  private final List<ToLongBiFunction<String, int[]>> runners = new ArrayList<>();
  private List<Schedule.Turn> turns;
  private int iteration = -1;

  /** What a turn returned: the hits among absent keys, or a filter's bits. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Answer {
    public long count;
  }

  /** Loads and warms up every filter. */
  @Setup(Level.Trial)
  @SuppressWarnings("unchecked") // A copy of a class is known only by the JDK's types.
  public void load() throws ReflectiveOperationException, MalformedURLException {
    Schedule schedule = new Schedule(Contender.named(contenders), keys);
    turns = schedule.turns();
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    Object present = kind.draw(keys, 1);
    Object absent = kind.draw(schedule.absentKeys(), 2);
    for (Contender contender : schedule.contenders()) {
      Object runner =
          new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
              .loadClass(TurnRunner.class.getName())
              .getConstructor(String.class, Object.class, Object.class)
              .newInstance(contender.name(), present, absent);
      runners.add((ToLongBiFunction<String, int[]>) runner);
    }
  }

  @Setup(Level.Iteration)
  public void advance() {
    iteration++;
  }

  /** Threads share a turn's keys. */
  @Benchmark
  public void turn(Answer answer, ThreadParams thread) {
    Schedule.Turn turn = turns.get(iteration);
    int share = turn.keys() / thread.getThreadCount();
    int from = turn.from() + thread.getThreadIndex() * share;
    answer.count =
        runners
            .get(turn.contender())
            .applyAsLong(turn.task().name(), new int[] {from, from + share});
  }
}
