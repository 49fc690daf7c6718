package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Comparison;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Compares each variant of the catalogue with itself under other battery seeds, and prints the
 * false alarms. The arguments are the profile, the first and the last seed and, for fewer than all,
 * names.
 */
public final class BatteryComparisons {
  private BatteryComparisons() {}

  /** Prints each experiment that differed, and the count for the manual. */
  public static void main(String[] arguments) {
    Battery battery = Battery.of(Profile.valueOf(arguments[0].toUpperCase(Locale.ROOT)));
    int pairs = 0;
    int alarms = 0;
    for (String name :
        arguments.length > 3
            ? List.of(arguments).subList(3, arguments.length)
            : Catalogue.names()) {
      Variant variant = Catalogue.variant(name);
      TestedHash hash = new TestedHash(variant.compile(), variant.width(), variant.seedWidth());
      List<List<Finding>> runs = new ArrayList<>();
      for (long seed = Long.parseLong(arguments[1]); seed <= Long.parseLong(arguments[2]); seed++) {
        List<Finding> run = battery.withSeed(seed).run(hash).findings();
        for (List<Finding> earlier : runs) {
          Comparison comparison = Comparison.acrossSeeds(earlier, run);
          List<Comparison.Experiment> changed =
              new ArrayList<>(comparison.with(Comparison.Change.WORSE));
          changed.addAll(comparison.with(Comparison.Change.BETTER));
          changed.forEach(each -> System.out.println(name + ": " + each.summary()));
          pairs++;
          alarms += changed.isEmpty() ? 0 : 1;
        }
        runs.add(run);
      }
    }
    System.out.printf(Locale.ROOT, "%d of %,d pairs of runs differed.%n", alarms, pairs);
  }
}
