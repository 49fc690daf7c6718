package dev.murmurlab.benchmarks.filter;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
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

  @Option(names = "--keys", split = ",", description = "Multiples of 2000")
  private List<Integer> sizes = List.of(10_000_000);

  @Option(names = "--threads", split = ",", description = "Above 1, thread-safe filters only")
  private List<Integer> threadCounts = List.of(1);

  @Option(names = "--filters", split = ",")
  private List<Contender> contenders = List.of(Contender.values());

  private FilterSpeed() {}

  /** Prints the tables. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(
        new CommandLine(new FilterSpeed()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws RunnerException {
    for (KeyKind kind : kinds) {
      for (int keys : sizes) {
        for (int threads : threadCounts) {
          print(new Setting(kind, keys, threads));
        }
      }
    }
    return 0;
  }

  private void print(Setting setting) throws RunnerException {
    Map<Contender, Row> rows = new EnumMap<>(Contender.class);
    for (Contender contender : contenders) {
      if (setting.threads == 1 || contender.threadSafe) {
        rows.put(contender, setting.measure(contender));
      }
    }
    List<Contender> peers = new ArrayList<>(List.of(Contender.GUAVA, Contender.FASTFILTER_BLOCKED));
    peers.retainAll(rows.keySet());
    System.out.printf(
        "%n%,d %s keys, %d thread(s); median ns a key%n%n",
        setting.keys, setting.kind, setting.threads);
    System.out.print("| Filter | Bits a key | Measured rate | Add | Hit | Miss |");
    peers.forEach(peer -> System.out.print(" Speed over " + peer.label + " |"));
    System.out.println("\n|---|--:|--:|--:|--:|--:|" + "--:|".repeat(peers.size()));
    rows.forEach(
        (contender, row) -> {
          System.out.printf(
              "| %s | %.2f | %.5f | %.1f | %.1f | %.1f |",
              contender.label, row.bitsPerKey, row.rate, row.add, row.hit, row.miss);
          peers.stream().map(rows::get).forEach(peer -> System.out.print(row.speedOver(peer)));
          System.out.println();
        });
  }

  private record Row(double bitsPerKey, double rate, double add, double hit, double miss) {
    String speedOver(Row peer) {
      return " %.2f / %.2f / %.2f |".formatted(peer.add / add, peer.hit / hit, peer.miss / miss);
    }
  }

  private record Setting(KeyKind kind, int keys, int threads) {
    /** With several threads, a time is the elapsed time over the keys of all threads. */
    Row measure(Contender contender) throws RunnerException {
      int fills = Math.max(3, 6_000_000 / keys);
      RunResult fill = run(options(contender, "fill").measurementIterations(fills));
      RunResult hit = run(options(contender, "hit"));
      RunResult miss = run(options(contender, "miss"));
      return new Row(
          counter(miss, "bitsPerKey"),
          counter(miss, "falsePositiveRate"),
          median(fill) / keys,
          median(hit) / threads,
          median(miss) / threads);
    }

    private ChainedOptionsBuilder options(Contender contender, String method) {
      return new OptionsBuilder()
          .include(FilterBenchmark.class.getName() + "." + method)
          .param("contender", contender.name())
          .param("kind", kind.name())
          .param("keys", Integer.toString(keys))
          .threads(threads)
          .shouldFailOnError(true)
          .verbosity(VerboseMode.SILENT);
    }

    private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
      return new Runner(options.build()).runSingle();
    }

    private static double median(RunResult result) {
      return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    /** JMH sums a counter over the threads, and each of ours reports the whole figure. */
    private double counter(RunResult result, String name) {
      return Objects.requireNonNull(result.getSecondaryResults().get(name)).getStatistics().getMax()
          / threads;
    }
  }
}
