package dev.murmurlab.benchmarks.filter;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.benchmarks.filter.Schedule.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs {@link FilterBenchmark}, and prints a Markdown table for each setting. */
@Command(name = "FilterSpeed", showDefaultValues = true)
public final class FilterSpeed implements Callable<Integer> {
  @Option(names = "--kind", split = ",", description = "long, url")
  private List<KeyKind> kinds = List.of(KeyKind.LONG);

  @Option(names = "--keys", split = ",", description = "Multiples of 100000")
  private List<Integer> sizes = List.of(10_000_000);

  @Option(
      names = "--threads",
      split = ",",
      description = "1, 2, 4 or 5. Above 1, only filters that threads can share a fill of")
  private List<Integer> threadCounts = List.of(1);

  @Option(names = "--filters", split = ",")
  private List<Contender> contenders = List.of(Contender.values());

  @Option(names = "--forks", description = "The JVMs that each setting runs in; at least 2")
  private int forks = 6;

  private FilterSpeed() {}

  /** Prints the tables. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(
        new CommandLine(new FilterSpeed()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws RunnerException {
    if (forks < 2
        || sizes.stream().anyMatch(keys -> keys < 1 || keys % Schedule.TURN != 0)
        || !List.of(1, 2, 4, 5).containsAll(threadCounts)) {
      CommandLine.usage(this, System.err);
      return 2;
    }
    for (KeyKind kind : kinds) {
      for (int keys : sizes) {
        for (int threads : threadCounts) {
          Schedule schedule =
              new Schedule(
                  contenders.stream().filter(c -> threads == 1 || c.threadSafe).toList(), keys);
          System.out.printf(
              "%n%,d %s keys, %d thread(s), %d forks of Java %s; ns a key, and speeds with 95%% intervals%n%n",
              keys, kind, threads, forks, Runtime.version());
          print(schedule, measure(schedule, kind, threads), threads);
        }
      }
    }
    return 0;
  }

  private List<ForkTotals> measure(Schedule schedule, KeyKind kind, int threads)
      throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(FilterBenchmark.class.getName())
            .param(
                "contenders",
                schedule.contenders().stream().map(Contender::name).collect(joining(" ")))
            .param("kind", kind.name())
            .param("keys", Integer.toString(schedule.keys()))
            .measurementIterations(schedule.turns().size())
            .forks(forks)
            .threads(threads)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return new Runner(options)
        .runSingle().getBenchmarkResults().stream()
            .map(fork -> new ForkTotals(schedule, fork))
            .toList();
  }

  private static void print(Schedule schedule, List<ForkTotals> forks, int threads) {
    List<Contender> peers =
        new ArrayList<>(
            List.of(Contender.GUAVA, Contender.FASTFILTER_BLOCKED, Contender.FASTFILTER_SUCCINCT));
    peers.retainAll(schedule.contenders());
    System.out.print("| Filter | Bits a key | Measured rate | Add | Hit | Miss | Remove |");
    peers.forEach(peer -> System.out.print(" Speed over " + peer.label + " |"));
    System.out.println("\n|---|--:|--:|--:|--:|--:|--:|" + "--:|".repeat(peers.size()));
    for (Contender row : schedule.contenders()) {
      System.out.printf(
          "| %s | %.2f | %.5f |",
          row.label,
          over(forks, fork -> fork.count(row, Task.BITS) / threads / schedule.keys()).getMean(),
          over(forks, fork -> fork.count(row, Task.MISS) / schedule.absentKeys()).getMean());
      for (Task task : timed(row)) {
        System.out.printf(" %.0f |", over(forks, fork -> fork.nanos(row, task)).getMean());
      }
      System.out.print(row.removes() ? "" : " |");
      for (Contender peer : peers) {
        Stream<SummaryStatistics> speeds =
            timed(row).stream()
                .filter(timed(peer)::contains)
                .map(task -> over(forks, fork -> fork.nanos(peer, task) / fork.nanos(row, task)));
        System.out.printf(
            " %s |", row == peer ? "1" : speeds.map(FilterSpeed::interval).collect(joining(" / ")));
      }
      System.out.println();
    }
  }

  private static List<Task> timed(Contender row) {
    return List.of(Task.ADD, Task.HIT, Task.MISS, Task.REMOVE).subList(0, row.removes() ? 4 : 3);
  }

  private static SummaryStatistics over(
      List<ForkTotals> forks, ToDoubleFunction<ForkTotals> figure) {
    SummaryStatistics statistics = new SummaryStatistics();
    forks.stream().mapToDouble(figure).forEach(statistics::addValue);
    return statistics;
  }

  private static String interval(SummaryStatistics ratios) {
    double t = new TDistribution(ratios.getN() - 1.0).inverseCumulativeProbability(0.975);
    double half = t * ratios.getStandardDeviation() / Math.sqrt((double) ratios.getN());
    return (ratios.getMean() < 2 ? "%.2f ±%.2f" : "%.1f ±%.1f").formatted(ratios.getMean(), half);
  }

  /** One JVM's turns, summed by filter and task. */
  private static final class ForkTotals {
    private final Map<List<Enum<?>>, Sum> sums = new HashMap<>();

    private static final class Sum {
      double nanos;
      double keys;
      double count;
    }

    ForkTotals(Schedule schedule, BenchmarkResult fork) {
      Iterator<IterationResult> results = fork.getIterationResults().iterator();
      for (Schedule.Turn turn : schedule.turns()) {
        IterationResult result = results.next();
        Sum sum = sum(schedule.contenders().get(turn.contender()), turn.task());
        sum.nanos += result.getPrimaryResult().getScore();
        sum.keys += turn.keys();
        sum.count += Objects.requireNonNull(result.getSecondaryResults().get("count")).getScore();
      }
    }

    private Sum sum(Contender row, Task task) {
      return sums.computeIfAbsent(List.of(row, task), unused -> new Sum());
    }

    /** With several threads, this is the elapsed time over the keys of all. */
    double nanos(Contender row, Task task) {
      return sum(row, task).nanos / sum(row, task).keys;
    }

    /** JMH sums a counter over the threads. */
    double count(Contender row, Task task) {
      return sum(row, task).count;
    }
  }
}
