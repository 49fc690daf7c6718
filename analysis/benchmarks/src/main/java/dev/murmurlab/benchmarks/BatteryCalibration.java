package dev.murmurlab.benchmarks;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Runs a profile on ideal hashes under many seeds, and prints how each check's p-values are spread.
 *
 * <p>The arguments are the profile, the number of runs, a file, and any of {@code width=}, {@code
 * depth=}, {@code length=} for one key length and {@code keys=} for some key sets. Each run adds
 * its findings to the file, so a calibration that is stopped can go on, and one of 0 runs prints
 * the table of those that are there.
 */
public final class BatteryCalibration {
  private static final double[] LEVELS = {0.5, 0.1, 0.01, 0.001, 0.0001};

  private BatteryCalibration() {}

  /** One line of the file. */
  private record Judged(long run, String check, String keys, double log10p, Verdict verdict) {
    static Judged parse(String line) {
      String[] fields = line.split(",", -1);
      return new Judged(
          Long.parseLong(fields[0]),
          fields[1],
          fields[2],
          Double.parseDouble(fields[3]),
          Verdict.valueOf(fields[4]));
    }

    static String line(long run, Finding finding) {
      return String.format(
          Locale.ROOT,
          "%d,%s,%s,%.5f,%s%n",
          run,
          finding.check(),
          finding.keys(),
          finding.log10p(),
          finding.verdict());
    }
  }

  /** Prints the manual's table. */
  public static void main(String[] arguments) throws IOException {
    Map<String, String> options =
        Arrays.stream(arguments)
            .skip(3)
            .map(each -> each.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    Battery battery = battery(Profile.valueOf(arguments[0].toUpperCase(Locale.ROOT)), options);
    Path file = Path.of(arguments[2]);
    int width = Integer.parseInt(options.getOrDefault("width", "64"));
    append(file, "");
    Set<Long> done = read(file).stream().map(Judged::run).collect(Collectors.toSet());
    LongStream.rangeClosed(1, Integer.parseInt(arguments[1]))
        .filter(run -> !done.contains(run))
        .parallel()
        .forEach(
            run ->
                append(
                    file,
                    battery.withSeed(run).run(ideal(run, width)).findings().stream()
                        .filter(finding -> finding.verdict() != Verdict.UNJUDGED)
                        .map(finding -> Judged.line(run, finding))
                        .collect(Collectors.joining())));
    print(read(file));
  }

  private static Battery battery(Profile profile, Map<String, String> options) {
    String keys = options.get("keys");
    String length = options.get("length");
    Battery battery =
        Battery.of(profile)
            .withThreads(1)
            .only(Set.of(), keys == null ? Set.of() : Set.of(keys.split(",", -1)))
            .withDepth(Integer.parseInt(options.getOrDefault("depth", "0")));
    return length == null ? battery : battery.withKeyLength(Integer.parseInt(length));
  }

  /** Each run has an ideal hash of its own, since some key sets are the same in every run. */
  private static TestedHash ideal(long run, int width) {
    IdealHash first = new IdealHash(run);
    IdealHash second = new IdealHash(-run);
    return width <= Long.SIZE
        ? new TestedHash(first, width, width)
        : TestedHash.of128(
            (key, offset, length, seed, out) -> {
              out[0] = first.hash(key, offset, length, seed);
              out[1] = second.hash(key, offset, length, seed);
            });
  }

  private static synchronized void append(Path file, String lines) {
    try {
      Files.writeString(file, lines, CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Judged> read(Path file) throws IOException {
    return Files.readAllLines(file).stream().map(Judged::parse).toList();
  }

  private static void print(List<Judged> all) {
    System.out.println(
        "| Check | Findings | p ≤ 0.5 | ≤ 0.1 | ≤ 0.01 | ≤ 0.001 | ≤ 0.0001 | Lowest p |");
    System.out.println("|---".repeat(LEVELS.length + 3) + "|");
    all.stream()
        .collect(Collectors.groupingBy(Judged::check, TreeMap::new, Collectors.toList()))
        .forEach(BatteryCalibration::printRow);
    System.out.printf(
        Locale.ROOT,
        "%n%d of %,d runs failed.%n",
        all.stream().filter(f -> f.verdict() == Verdict.FAIL).map(Judged::run).distinct().count(),
        all.stream().map(Judged::run).distinct().count());
  }

  private static void printRow(String check, List<Judged> findings) {
    double[] ps = findings.stream().mapToDouble(f -> Math.pow(10, f.log10p())).sorted().toArray();
    System.out.printf(Locale.ROOT, "| %s | %,d |", check, ps.length);
    for (double level : LEVELS) {
      long count = findings.stream().filter(f -> f.log10p() <= Math.log10(level)).count();
      System.out.printf(Locale.ROOT, " %.2g |", (double) count / ps.length);
    }
    System.out.printf(Locale.ROOT, " %.2g |%n", ps[0]);
  }
}
