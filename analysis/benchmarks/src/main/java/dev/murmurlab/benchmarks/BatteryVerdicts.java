package dev.murmurlab.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.KnownHashes;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Prints a profile's verdicts on hashes whose SMHasher3 verdicts are known, with the time to a pass
 * or to the first failure. The arguments are the profile and, for fewer than all, their names. The
 * first hash's time includes the JIT's.
 */
public final class BatteryVerdicts {
  private static final OperatingSystemMXBean SYSTEM =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private BatteryVerdicts() {}

  /** Prints the manual's table. */
  public static void main(String[] arguments) {
    Profile profile = Profile.valueOf(arguments[0].toUpperCase(Locale.ROOT));
    Battery battery = Battery.of(profile).stoppingAtFirstFailure();
    Map<String, TestedHash> hashes = new LinkedHashMap<>(KnownHashes.published());
    hashes.putAll(KnownHashes.nearMisses());
    hashes.putAll(KnownHashes.witnessed());
    hashes.putAll(KnownHashes.sound());
    if (arguments.length > 1) {
      hashes.keySet().retainAll(List.of(arguments).subList(1, arguments.length));
    }
    System.out.println("| Hash | Verdict | First failure | Effect | Seconds | CPU seconds |");
    System.out.println("|---|---|---|---|---|---|");
    hashes.forEach((name, hash) -> printRow(battery, name, hash));
  }

  private static void printRow(Battery battery, String name, TestedHash hash) {
    long start = System.nanoTime();
    long cpuBefore = SYSTEM.getProcessCpuTime();
    Judgement judgement = battery.run(hash);
    double seconds = (System.nanoTime() - start) / 1e9;
    double cpu = (SYSTEM.getProcessCpuTime() - cpuBefore) / 1e9;
    String verdict = "pass | |";
    if (!judgement.passed()) {
      Finding first = judgement.failures().get(0);
      verdict =
          String.format(
              Locale.ROOT, "fail | %s, `%s` | %.2g", first.check(), first.keys(), first.effect());
    }
    System.out.printf(Locale.ROOT, "| %s | %s | %.2f | %.1f |%n", name, verdict, seconds, cpu);
  }
}
