package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.internal.fit.IdealPlacements;
import java.util.Arrays;
import java.util.Locale;

/**
 * Places random hashes in tables of every kind, and prints how often the fit's p-value reaches each
 * level. The argument is the most runs a table; one of many keys gets fewer.
 */
public final class FitCalibration {
  private static final int KEYS_AT_FULL_RUNS = 400;
  private static final double[] LOG10_LEVELS = {-1, -2, -3, -4};

  private FitCalibration() {}

  /** Prints the manual's table. */
  public static void main(String[] arguments) {
    long most = arguments.length > 0 ? Long.parseLong(arguments[0]) : 1_000_000;
    System.out.println("| Keys | Buckets | Runs | p ≤ 0.1 | ≤ 0.01 | ≤ 0.001 | Uneven |");
    System.out.println("|--:|---" + "|--:".repeat(LOG10_LEVELS.length + 1) + "|");
    for (IdealPlacements regime : IdealPlacements.regimes()) {
      int runs = (int) Math.min(most, most * KEYS_AT_FULL_RUNS / regime.keys());
      double[] log10ps = regime.log10ps(runs, 3);
      System.out.printf(Locale.ROOT, "| %,d | %s | %,d |", regime.keys(), regime.name(), runs);
      for (double level : LOG10_LEVELS) {
        long reached = Arrays.stream(log10ps).filter(each -> each <= level).count();
        System.out.printf(Locale.ROOT, " %,d |", reached);
      }
      System.out.println();
    }
  }
}
