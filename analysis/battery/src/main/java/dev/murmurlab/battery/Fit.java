package dev.murmurlab.battery;

import dev.murmurlab.battery.FitFigure.Name;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one hash spreads a user's keys over a {@link BucketTable}. A figure's own method, such as
 * {@link #maxLoad}, reads the first kind that has it, and throws {@code NoSuchElementException} if
 * none has; a chained table has them all.
 *
 * @param kinds the result for each kind of table that was judged, in the order of {@link TableKind}
 * @param caveat a sentence on a table that is uneven for any hash of this width; otherwise null
 * @param remedy after a failure, a sentence on a change that was tried and proved even; or null
 */
public record Fit(List<KindFit> kinds, @Nullable String caveat, @Nullable String remedy) {
  /** Copies the list, which may not be empty. */
  public Fit {
    kinds = List.copyOf(kinds);
    if (kinds.isEmpty()) {
      throw new IllegalArgumentException("a fit has at least one kind of table");
    }
  }

  /** What makes a table uneven. */
  public enum Cause {
    /** An ideal hash does better, and is blamed in this way at most once in 10,000 times. */
    HASH,
    /** Some key fills its partition, wherever a hash puts it. */
    KEYS,
    /** The table favours some buckets, whatever the hash. */
    TABLE
  }

  /**
   * The buckets that hold from {@code least} to {@code most} keys.
   *
   * @param least the least load of the range
   * @param most the greatest load of the range
   * @param buckets how many there are
   * @param idealBuckets the same for an ideal hash
   */
  public record LoadRange(int least, int most, long buckets, double idealBuckets) {}

  /** {@code FAIL} if any kind is uneven, and {@code PASS} only if all are even. */
  public Verdict verdict() {
    return Stream.of(Verdict.FAIL, Verdict.UNJUDGED)
        .filter(verdict -> kinds.stream().anyMatch(kind -> kind.verdict() == verdict))
        .findFirst()
        .orElse(Verdict.PASS);
  }

  /** The cause in the first kind that fails; null if none does. */
  public @Nullable Cause cause() {
    return deciding().get(0).cause();
  }

  /** The verdict in words: that of each even kind, or that of the first to fail for each cause. */
  public String summary() {
    if (verdict() == Verdict.UNJUDGED) {
      return deciding().get(0).summary();
    }
    StringJoiner sentences = new StringJoiner(" ");
    Set<Cause> told = EnumSet.noneOf(Cause.class);
    for (KindFit kind : deciding()) {
      if (kind.cause() == null || told.add(kind.cause())) {
        sentences.add(kind.summary());
      }
    }
    return sentences.toString();
  }

  /** The summary, followed after a failure by its cause and the remedy. */
  public String explanation() {
    Cause cause = cause();
    return summary()
        + (cause == null ? "" : " The cause is the " + cause.name().toLowerCase(Locale.ROOT) + ".")
        + (remedy == null ? "" : " " + remedy);
  }

  private List<KindFit> deciding() {
    return kinds.stream().filter(kind -> kind.verdict() == verdict()).toList();
  }

  /** The base-10 logarithm of a bound on the chance that an ideal hash does as badly. */
  public double log10p() {
    return kinds.stream().mapToDouble(KindFit::log10p).min().orElseThrow();
  }

  /** A figure of the first kind that has it. */
  public Optional<FitFigure> figure(Name name) {
    return kinds.stream()
        .flatMap(kind -> kind.figures().stream())
        .filter(figure -> figure.name() == name)
        .findFirst();
  }

  /** The keys in the fullest bucket. */
  public int maxLoad() {
    return (int) figure(Name.MAX_LOAD).orElseThrow().value();
  }

  /** The same for an ideal hash. */
  public double idealMaxLoad() {
    return figure(Name.MAX_LOAD).orElseThrow().ideal();
  }

  /** The buckets with no key. */
  public long emptyBuckets() {
    return (long) figure(Name.EMPTY_BUCKETS).orElseThrow().value();
  }

  /** The same for an ideal hash. */
  public double idealEmptyBuckets() {
    return figure(Name.EMPTY_BUCKETS).orElseThrow().ideal();
  }

  /** The mean number of keys that a lookup compares, in a chain, to find a key. */
  public double meanProbeLength() {
    return figure(Name.MEAN_PROBE_LENGTH).orElseThrow().value();
  }

  /** The same for an ideal hash. */
  public double idealMeanProbeLength() {
    return figure(Name.MEAN_PROBE_LENGTH).orElseThrow().ideal();
  }

  /** The first kind's {@link KindFit#loads}. */
  public List<Integer> loads() {
    return kinds.get(0).loads();
  }

  /** The first kind's {@link KindFit#histogram}. */
  public List<LoadRange> histogram() {
    return kinds.get(0).histogram();
  }
}
