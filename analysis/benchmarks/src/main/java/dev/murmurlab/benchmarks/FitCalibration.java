package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.internal.fit.IdealPlacements;
import java.util.Locale;

/**
 * Places an ideal hash in tables of every kind, and prints how often the fit's p-value reaches each
 * level. The argument is the runs a table.
 */
public final class FitCalibration {
  private FitCalibration() {}

  /** Prints a table in Markdown. */
  public static void main(String[] arguments) {
    int runs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    System.out.println("| Keys | Table | p ≤ 0.1 | ≤ 0.01 | ≤ 0.001 | Blamed | Another cause |");
    System.out.println("|--:|---" + "|--:".repeat(5) + "|");
    for (IdealPlacements regime : IdealPlacements.regimes()) {
      System.out.printf(Locale.ROOT, "| %,d | %s |", regime.keys(), regime);
      for (int count : regime.tally(runs)) {
        System.out.printf(Locale.ROOT, " %,d |", count);
      }
      System.out.println();
    }
  }
}
