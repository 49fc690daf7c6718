package dev.murmurlab.workbench.internal.results.subject;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the {@code fits} of results.json. A hash with an error has null for each figure. */
public record StoredFit(
    String name,
    int width,
    Outcome verdict,
    String summary,
    @Nullable String caveat,
    @Nullable String remedy,
    @Nullable Double log10p,
    @Nullable Integer maxLoad,
    @Nullable Double idealMaxLoad,
    @Nullable Long emptyBuckets,
    @Nullable Double idealEmptyBuckets,
    @Nullable Double meanProbeLength,
    @Nullable Double idealMeanProbeLength,
    @Nullable Timing timing,
    List<Integer> loads,
    List<Fit.LoadRange> histogram) {

  /** The flat form of a result. */
  public static StoredFit of(HashFit hash) {
    Optional<Fit> fit = Optional.ofNullable(hash.fit());
    return new StoredFit(
        hash.name(),
        hash.width(),
        hash.verdict(),
        hash.summary(),
        fit.map(Fit::caveat).orElse(null),
        fit.map(Fit::remedy).orElse(null),
        fit.map(Fit::log10p).orElse(null),
        fit.map(Fit::maxLoad).orElse(null),
        fit.map(Fit::idealMaxLoad).orElse(null),
        fit.map(Fit::emptyBuckets).orElse(null),
        fit.map(Fit::idealEmptyBuckets).orElse(null),
        fit.map(Fit::meanProbeLength).orElse(null),
        fit.map(Fit::idealMeanProbeLength).orElse(null),
        hash.timing(),
        fit.map(Fit::loads).orElse(List.of()),
        fit.map(Fit::histogram).orElse(List.of()));
  }

  HashFit result() {
    if (verdict == Outcome.ERROR) {
      return new HashFit(name, width, timing, null, summary);
    }
    if (log10p == null
        || maxLoad == null
        || idealMaxLoad == null
        || emptyBuckets == null
        || idealEmptyBuckets == null
        || meanProbeLength == null
        || idealMeanProbeLength == null) {
      throw new IllegalArgumentException("a figure of " + name + " is missing or null");
    }
    Fit fit =
        new Fit(
            Verdict.valueOf(verdict.name()),
            summary,
            caveat,
            remedy,
            log10p,
            maxLoad,
            idealMaxLoad,
            emptyBuckets,
            idealEmptyBuckets,
            meanProbeLength,
            idealMeanProbeLength,
            loads,
            histogram);
    return new HashFit(name, width, timing, fit, null);
  }
}
