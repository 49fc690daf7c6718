package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.internal.kernel.CollisionCounter;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.kernel.PlainKernels;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The battery's kernels beside their plain twins, in nanoseconds a sample. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class KernelBenchmark {
  private static final int BATCH = 4096;
  private static final int POOL = 1 << 21;

  private final long[][] differences = {new SplittableRandom(1).longs(BATCH).toArray()};
  private final long[] hashes = new SplittableRandom(2).longs(POOL).toArray();
  private final FlipCounter flips = new FlipCounter(Long.SIZE);
  private final CollisionCounter collisions = new CollisionCounter(POOL);

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int[] avalanche() {
    int[] counts = new int[flips.cells()];
    flips.addSingles(differences, BATCH, counts);
    return counts;
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int[] avalanchePlain() {
    return PlainKernels.avalanche(differences, BATCH, Long.SIZE);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int[] independence() {
    int[] counts = new int[flips.cells()];
    flips.addPairs(differences, BATCH, counts);
    return counts;
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public int[][] independencePlain() {
    return PlainKernels.independence(differences, BATCH, Long.SIZE);
  }

  @Benchmark
  @OperationsPerInvocation(POOL)
  public int[] collisions() {
    return collisions.countHigh(hashes, POOL, 24);
  }

  @Benchmark
  @OperationsPerInvocation(POOL)
  public int collisionsPlain() {
    return PlainKernels.collisions(hashes, Integer.SIZE);
  }

  /** Runs the benchmarks and prints the manual's table. */
  public static void main(String[] arguments) throws RunnerException {
    String name = KernelBenchmark.class.getName();
    Runner runner =
        new Runner(new OptionsBuilder().include(name).verbosity(VerboseMode.SILENT).build());
    Map<String, Double> times = new HashMap<>();
    for (RunResult result : runner.run()) {
      times.put(result.getPrimaryResult().getLabel(), result.getPrimaryResult().getScore());
    }
    System.out.println("| Kernel | Tuned, ns | Plain, ns | Ratio |\n|---|---|---|---|");
    for (String kernel : List.of("avalanche", "independence", "collisions")) {
      double tuned = times.getOrDefault(kernel, Double.NaN);
      double plain = times.getOrDefault(kernel + "Plain", Double.NaN);
      System.out.printf(
          Locale.ROOT, "| %s | %.2f | %.1f | %.0f |%n", kernel, tuned, plain, plain / tuned);
    }
  }
}
