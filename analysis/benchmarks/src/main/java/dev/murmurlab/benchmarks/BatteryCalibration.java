package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Runs the quick profile on ideal hashes under many seeds, and prints how each check's p-values are
 * spread. The arguments are the number of seeds and, if it is not 64, the width of hash and seed.
 */
public final class BatteryCalibration {
  private static final double[] LEVELS = {0.5, 0.1, 0.01, 0.001, 0.0001};

  private BatteryCalibration() {}

  /** Prints the manual's table. */
  public static void main(String[] arguments) {
    int seeds = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1000;
    int width = arguments.length > 1 ? Integer.parseInt(arguments[1]) : Long.SIZE;
    Battery battery = Battery.of(Profile.QUICK).withThreads(1);
    // Each run has an ideal hash of its own, since some key sets are the same under every seed.
    List<List<Finding>> runs =
        LongStream.rangeClosed(1, seeds)
            .parallel()
            .mapToObj(
                seed ->
                    battery
                        .withSeed(seed)
                        .run(new TestedHash(new IdealHash(seed), width, width))
                        .findings())
            .toList();
    Map<String, List<Finding>> byCheck =
        runs.stream()
            .flatMap(List::stream)
            .filter(finding -> finding.verdict() != Verdict.UNJUDGED)
            .collect(Collectors.groupingBy(Finding::check, TreeMap::new, Collectors.toList()));
    System.out.println(
        "| Check | Findings | p ≤ 0.5 | ≤ 0.1 | ≤ 0.01 | ≤ 0.001 | ≤ 0.0001 | Lowest p |");
    System.out.println("|---".repeat(LEVELS.length + 3) + "|");
    byCheck.forEach(BatteryCalibration::printRow);
    long failed =
        runs.stream()
            .filter(run -> run.stream().anyMatch(f -> f.verdict() == Verdict.FAIL))
            .count();
    System.out.printf(Locale.ROOT, "%n%d of %,d runs failed.%n", failed, seeds);
  }

  private static void printRow(String check, List<Finding> findings) {
    double[] ps = findings.stream().mapToDouble(f -> Math.pow(10, f.log10p())).sorted().toArray();
    System.out.printf(Locale.ROOT, "| %s | %,d |", check, ps.length);
    for (double level : LEVELS) {
      long count = findings.stream().filter(f -> f.log10p() <= Math.log10(level)).count();
      System.out.printf(Locale.ROOT, " %.2g |", (double) count / ps.length);
    }
    System.out.printf(Locale.ROOT, " %.2g |%n", ps[0]);
  }
}
