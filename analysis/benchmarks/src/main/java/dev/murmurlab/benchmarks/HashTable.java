package dev.murmurlab.benchmarks;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link HashBenchmark} on the JVM that runs this class, and prints a Markdown table of times
 * and their ratios to hash4j's. The property {@code forks} sets the JVMs for each figure.
 */
public final class HashTable {
  private static final int FORKS = Integer.getInteger("forks", 3);
  private static final int WARM_UP_ROUNDS = 10;
  private static final int ROUNDS = 30;

  private HashTable() {}

  /**
   * With {@code hash4j}, compares the catalogue entries that follow, or all that hash4j has, with
   * its code. Otherwise compares {@code promoted}, and any variants named, with rapidhash and the
   * Murmurs.
   */
  public static void main(String[] args) throws RunnerException {
    List<String> named = List.of(args);
    if (named.isEmpty() || !named.get(0).equals("hash4j")) {
      List<String> hashes =
          new ArrayList<>(List.of(TimedHashes.HASH4J + "rapidhash-v3", "promoted"));
      hashes.addAll(named);
      hashes.addAll(
          List.of(
              "murmur64a-repaired-2", TimedHashes.HASH4J + "murmur3-x64-128", "guava-murmur3-128"));
      print(List.of(hashes), List.of(HashBenchmark.IN_TURN, HashBenchmark.SHUFFLED, "1024"));
      return;
    }
    List<String> entries = args.length == 1 ? TimedHashes.IN_HASH4J : named.subList(1, args.length);
    for (String entry : entries) {
      if (!TimedHashes.IN_HASH4J.contains(entry)) {
        System.err.printf("hash4j has no '%s'; choose from %s%n", entry, TimedHashes.IN_HASH4J);
        System.exit(2);
      }
    }
    print(
        entries.stream().map(entry -> List.of(TimedHashes.HASH4J + entry, entry)).toList(),
        List.of("8", "24", "1024"));
  }

  /** The hashes of a group share their JVMs, and are compared with the first of them. */
  private static void print(List<List<String>> groups, List<String> lengths)
      throws RunnerException {
    StringBuilder table = new StringBuilder("| ns a key (ratio), Java " + Runtime.version() + " |");
    for (String mode : HashBenchmark.MODES) {
      lengths.forEach(bytes -> table.append(" %s, %s bytes |".formatted(mode, bytes)));
    }
    table.append("\n|---" + "|--:".repeat(HashBenchmark.MODES.size() * lengths.size()) + "|");
    for (List<String> hashes : groups) {
      List<List<Turns>> columns = new ArrayList<>();
      for (String bytes : lengths) {
        columns.add(measure(hashes, bytes));
      }
      for (int hash = 0; hash < hashes.size(); hash++) {
        table.append("\n| " + hashes.get(hash) + " |");
        for (int mode = 0; mode < HashBenchmark.MODES.size(); mode++) {
          for (List<Turns> forks : columns) {
            table.append(cell(forks, hash, mode));
          }
        }
      }
    }
    System.out.println(table);
  }

  private static String cell(List<Turns> forks, int hash, int mode) {
    double time = median(forks.stream().mapToDouble(fork -> fork.time(hash, mode)).toArray());
    double ratio = median(forks.stream().mapToDouble(fork -> fork.ratio(hash, mode)).toArray());
    return hash == 0
        ? String.format(Locale.ROOT, " %.1f |", time)
        : String.format(Locale.ROOT, " %.1f (%.2f) |", time, ratio);
  }

  private static List<Turns> measure(List<String> hashes, String bytes) throws RunnerException {
    System.err.printf("%s bytes: %s%n", bytes, String.join(", ", hashes));
    int turnsInARound = hashes.size() * HashBenchmark.MODES.size();
    Options options =
        new OptionsBuilder()
            .include(HashBenchmark.class.getName())
            .param("hashes", String.join(",", hashes))
            .param("bytes", bytes)
            .forks(FORKS)
            .warmupIterations(WARM_UP_ROUNDS * turnsInARound)
            .warmupTime(TimeValue.milliseconds(15))
            .measurementIterations(ROUNDS * turnsInARound)
            .measurementTime(TimeValue.milliseconds(4))
            // A small young generation is all touched during warm-up. In a large one, the hashes
            // that allocate would be timed with the page faults of fresh memory.
            .jvmArgsAppend("-Xmn32m")
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true)
            .build();
    return new Runner(options).runSingle().getBenchmarkResults().stream().map(Turns::new).toList();
  }

  private static double median(double[] values) {
    return Quantiles.median().compute(values);
  }

  /** The turns of one JVM. A ratio is taken within each round, where the machine changes least. */
  private static final class Turns {
    private final double[] times;

    Turns(BenchmarkResult fork) {
      times =
          fork.getIterationResults().stream()
              .mapToDouble(turn -> turn.getPrimaryResult().getScore())
              .toArray();
    }

    double time(int hash, int mode) {
      return median(IntStream.range(0, ROUNDS).mapToDouble(i -> at(i, hash, mode)).toArray());
    }

    double ratio(int hash, int mode) {
      return median(
          IntStream.range(0, ROUNDS)
              .mapToDouble(i -> at(i, hash, mode) / at(i, 0, mode))
              .toArray());
    }

    private double at(int round, int hash, int mode) {
      return times[round * (times.length / ROUNDS) + hash * HashBenchmark.MODES.size() + mode];
    }
  }
}
