package dev.murmurlab.benchmarks;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.KnownHashes;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import java.util.Locale;

/**
 * Prints the verdicts of the profile that the argument names on hashes whose SMHasher3 verdicts are
 * known, with the time to a pass or to the first failure.
 */
public final class BatteryVerdicts {
  private BatteryVerdicts() {}

  /** Prints the manual's table. */
  public static void main(String[] arguments) {
    Profile profile = Profile.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    Battery battery = Battery.of(profile).stoppingAtFirstFailure();
    // Warms the JIT with several hashes, as a selection does.
    KnownHashes.sound().values().forEach(Battery.of(Profile.QUICK)::run);
    System.out.println("| Hash | Verdict | First failure | Effect | Seconds |");
    System.out.println("|---|---|---|---|---|");
    KnownHashes.published().forEach((name, hash) -> printRow(battery, name, hash));
    KnownHashes.nearMisses().forEach((name, hash) -> printRow(battery, name, hash));
    KnownHashes.sound().forEach((name, hash) -> printRow(battery, name, hash));
  }

  private static void printRow(Battery battery, String name, TestedHash hash) {
    long start = System.nanoTime();
    Judgement judgement = battery.run(hash);
    double seconds = (System.nanoTime() - start) / 1e9;
    String verdict = "pass | |";
    if (!judgement.passed()) {
      Finding first = judgement.failures().get(0);
      verdict =
          String.format(
              Locale.ROOT, "fail | %s, `%s` | %.2g", first.check(), first.keys(), first.effect());
    }
    System.out.printf(Locale.ROOT, "| %s | %s | %.2f |%n", name, verdict, seconds);
  }
}
