package dev.murmurlab.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link HashBenchmark}, and prints Markdown tables of times and ratios to a peer. */
public final class HashTable {
  private HashTable() {}

  /**
   * With {@code murmur3}, compares the compiled Murmur3s with hash4j's and Guava's. Otherwise
   * compares {@code promoted}, and any variants named, with rapidhash and the Murmurs.
   */
  public static void main(String[] args) throws RunnerException {
    if (List.of(args).equals(List.of("murmur3"))) {
      for (String hash : List.of("murmur3-32", "murmur3-128")) {
        print(List.of("hash4j-" + hash, hash, "guava-" + hash), List.of("8", "24", "1024"));
      }
      return;
    }
    List<String> hashes = new ArrayList<>(List.of("hash4j-rapidhash", "promoted"));
    hashes.addAll(List.of(args));
    hashes.addAll(List.of("murmur64a-repaired", "hash4j-murmur3-128", "guava-murmur3-128"));
    print(hashes, List.of(HashBenchmark.IN_TURN, HashBenchmark.SHUFFLED, "1024"));
  }

  /** A column is measured in one go, so that its ratios see the machine in one state. */
  private static void print(List<String> hashes, List<String> lengths) throws RunnerException {
    StringBuilder head = new StringBuilder("| ns a key (× the first row) |");
    List<StringBuilder> rows =
        hashes.stream().map(h -> new StringBuilder("| " + h + " |")).toList();
    for (String mode : List.of("throughput", "latency")) {
      for (String bytes : lengths) {
        head.append(" %s, %s bytes |".formatted(mode, bytes));
        double peer = 0;
        for (int i = 0; i < hashes.size(); i++) {
          double time = medianTime(mode, hashes.get(i), bytes);
          peer = i == 0 ? time : peer;
          rows.get(i).append(String.format(Locale.ROOT, " %.2f (%.2f) |", time, time / peer));
        }
      }
    }
    System.out.println(head);
    System.out.println("|---" + "|--:".repeat(2 * lengths.size()) + "|");
    rows.forEach(System.out::println);
    System.out.println();
  }

  private static double medianTime(String mode, String hash, String bytes) throws RunnerException {
    System.err.printf("%s: %s, %s bytes%n", hash, mode, bytes);
    Options options =
        new OptionsBuilder()
            .include(HashBenchmark.class.getName() + "." + mode)
            .param("hash", hash)
            .param("bytes", bytes)
            .verbosity(VerboseMode.SILENT)
            .shouldFailOnError(true)
            .build();
    return new Runner(options).runSingle().getPrimaryResult().getStatistics().getPercentile(50);
  }
}
