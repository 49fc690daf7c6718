package dev.murmurlab.workbench.internal.fit;

import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.io.KeyFormat;
import dev.murmurlab.workbench.internal.lab.Progress;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.FitTable;
import dev.murmurlab.workbench.internal.results.subject.HashFit;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries hashes on a user's keys in a user's table.
 *
 * @param table the table
 * @param seed the hashes' seed
 * @param then the second level's own hash, if it has one
 * @param numberBytes 8 if the keys are longs, 4 if a real system has them as ints, and otherwise 0
 */
public record Fitting(FitTable table, long seed, @Nullable Candidate then, int numberBytes)
    implements Serializable {
  private static final List<String> USUAL =
      List.of("murmur2", "murmur3-32", "murmur3-128", "xxh3", "rapidhash", "komihash", "promoted");

  private static final Comparator<HashFit> ORDER =
      Comparator.comparing(HashFit::verdict)
          .thenComparing(HashFit::hasNativeTime)
          .thenComparing(
              HashFit::timing, Comparator.nullsLast(Comparator.comparingDouble(Timing::nanos)));

  /**
   * The hashes to try when none is named: a real system's own, or else the well-known ones and
   * Java's for such keys.
   */
  public static List<String> usualHashes(FitTable table, KeyFormat format) {
    // A ring hashes its points' names too, and they are no numbers.
    boolean withJavas = table.ring() == null || format != KeyFormat.LONG;
    return RealSystem.of(table.named())
        .map(system -> List.of(system.hash(format)))
        .orElseGet(
            () ->
                Stream.concat(Stream.of(javasHash(format)).filter(any -> withJavas), USUAL.stream())
                    .toList());
  }

  static String javasHash(KeyFormat format) {
    return switch (format) {
      case TEXT -> "java:java.lang.String#hashCode";
      case LONG -> "java:java.lang.Long#hashCode";
      case HEX -> "java:java.util.Arrays#hashCode";
    };
  }

  static long numberOf(byte[] key) {
    return ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).getLong();
  }

  /** Refuses keys that the table cannot hold, or that a hash could not be given as they are. */
  public void requireFits(List<Candidate> field, UserKeys keys) {
    InputException.ifRefused(() -> table.shape().kindsFor(keys));
    for (int i = 0; numberBytes == Integer.BYTES && i < keys.size(); i++) {
      long number = numberOf(keys.key(i));
      InputException.require(
          number == (int) number, "--int is for keys of 32 bits, and %d has more", number);
    }
    boolean sendsInts =
        numberBytes == Integer.BYTES
            && table.keyGroups() == null
            && table.named() != FitTable.Named.HASHMAP;
    for (Candidate hash : Stream.concat(field.stream(), Stream.ofNullable(then)).toList()) {
      InputException.require(
          !(hash.takesNumbers() || hash.isMixer()) || (table.ring() == null && !sendsInts),
          "%s takes one number, and this table gives it %s",
          hash.name(),
          sendsInts ? "the 4 bytes of an int" : "the names of its points as well");
      hash.requireHashes(keys);
    }
  }

  /** The even hashes, fastest first, and then the others. A lone hash is not timed. */
  public List<HashFit> run(
      List<Candidate> field, UserKeys keys, Workers workers, Progress progress) {
    List<FitJob> jobs = field.stream().map(each -> new FitJob(each, this)).toList();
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
        Stopwatch.time(working, Workload.sampling(keys), progress.stage("Timing")).timings();
    return fits.stream().map(each -> each.timed(timings.get(each.name()))).sorted(ORDER).toList();
  }
}
