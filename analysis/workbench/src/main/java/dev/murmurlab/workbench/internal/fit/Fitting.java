package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.lab.Progress;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tries hashes on a user's keys in a user's table.
 *
 * @param keys the keys, which the workers also have
 * @param table the table
 * @param seed the hashes' seed
 */
public record Fitting(LoadedKeys keys, FitTable table, long seed) {
  private static final List<String> USUAL =
      List.of("murmur2", "murmur3-32", "murmur3-128", "xxh3", "rapidhash", "komihash", "promoted");

  private static final Comparator<HashFit> ORDER =
      Comparator.comparing(HashFit::verdict)
          .thenComparing(HashFit::hasNativeTime)
          .thenComparing(
              HashFit::timing, Comparator.nullsLast(Comparator.comparingDouble(Timing::nanos)));

  /** The hashes to try when none is named: the well-known ones, and Java's own for such keys. */
  public static List<String> usualHashes(KeyFormat format) {
    String javas =
        switch (format) {
          case TEXT -> "java:java.lang.String#hashCode";
          case LONG -> "java:java.lang.Long#hashCode";
          case HEX -> "java:java.util.Arrays#hashCode";
        };
    return Stream.concat(Stream.of(javas), USUAL.stream()).toList();
  }

  /** Refuses keys that a hash could not be given as they are. A mixer takes one word. */
  public void requireTakesTheKeys(Candidate hash) {
    hash.requireTakes(keys.keys());
    int word = hash.width() / Byte.SIZE;
    for (int i = 0; hash.isMixer() && i < keys.keys().size(); i++) {
      if (keys.keys().length(i) != word) {
        throw new InputException(
            "%s mixes words of %d bytes, and a key has %d; give such keys with --key-format %s"
                .formatted(
                    hash.name(), word, keys.keys().length(i), word == Long.BYTES ? "long" : "hex"));
      }
    }
  }

  /** The even hashes, fastest first, and then the others. A lone hash is not timed. */
  public List<HashFit> run(List<Candidate> field, Workers workers, Progress progress) {
    List<FitJob> jobs = field.stream().map(each -> new FitJob(each, table, seed)).toList();
    List<HashFit> fits = workers.run(jobs, progress.stage("Placing the keys"));
    if (field.size() == 1) {
      return fits;
    }
    List<Candidate> working =
        IntStream.range(0, field.size())
            .filter(i -> fits.get(i).fit() != null)
            .mapToObj(field::get)
            .toList();
    Map<String, Timing> timings =
        Stopwatch.time(working, Workload.sampling(keys.keys()), progress.stage("Timing")).timings();
    return fits.stream().map(each -> each.timed(timings.get(each.name()))).sorted(ORDER).toList();
  }
}
