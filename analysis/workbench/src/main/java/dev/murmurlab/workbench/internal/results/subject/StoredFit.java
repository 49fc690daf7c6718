package dev.murmurlab.workbench.internal.results.subject;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.FitFigure.Name;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the {@code fits} of results.json. A figure is that of the first of {@code tables} that has
 * it, or null. A file without {@code tables} judged a chained table, by these figures.
 */
public record StoredFit(
    String name,
    int width,
    Outcome verdict,
    Fit.@Nullable Cause cause,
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
    List<Fit.LoadRange> histogram,
    @Nullable List<KindFit> tables) {

  /** The flat form of a result. */
  public static StoredFit of(HashFit hash) {
    Optional<Fit> fit = Optional.ofNullable(hash.fit());
    Optional<FitFigure> fullest = fit.flatMap(each -> each.figure(Name.MAX_LOAD));
    Optional<FitFigure> empty = fit.flatMap(each -> each.figure(Name.EMPTY_BUCKETS));
    Optional<FitFigure> probes = fit.flatMap(each -> each.figure(Name.MEAN_PROBE_LENGTH));
    return new StoredFit(
        hash.name(),
        hash.width(),
        hash.verdict(),
        fit.map(Fit::cause).orElse(null),
        hash.summary(),
        fit.map(Fit::caveat).orElse(null),
        fit.map(Fit::remedy).orElse(null),
        fit.map(Fit::log10p).orElse(null),
        fullest.map(figure -> (int) figure.value()).orElse(null),
        fullest.map(FitFigure::ideal).orElse(null),
        empty.map(figure -> (long) figure.value()).orElse(null),
        empty.map(FitFigure::ideal).orElse(null),
        probes.map(FitFigure::value).orElse(null),
        probes.map(FitFigure::ideal).orElse(null),
        hash.timing(),
        fit.map(Fit::loads).orElse(List.of()),
        fit.map(Fit::histogram).orElse(List.of()),
        fit.map(Fit::kinds).orElse(List.of()));
  }

  HashFit result() {
    if (verdict == Outcome.ERROR) {
      return new HashFit(name, width, timing, null, summary);
    }
    List<KindFit> kinds = tables == null ? List.of(chained()) : tables;
    return new HashFit(name, width, timing, new Fit(kinds, caveat, remedy), null);
  }

  private KindFit chained() {
    if (log10p == null
        || maxLoad == null
        || idealMaxLoad == null
        || emptyBuckets == null
        || idealEmptyBuckets == null
        || meanProbeLength == null
        || idealMeanProbeLength == null) {
      throw new IllegalArgumentException("a figure of " + name + " is missing or null");
    }
    return new KindFit(
        TableKind.CHAINED,
        Verdict.valueOf(verdict.name()),
        verdict == Outcome.FAIL ? Fit.Cause.HASH : null,
        summary,
        log10p,
        List.of(
            new FitFigure(Name.MAX_LOAD, maxLoad, idealMaxLoad),
            new FitFigure(Name.EMPTY_BUCKETS, (double) emptyBuckets, idealEmptyBuckets),
            new FitFigure(Name.MEAN_PROBE_LENGTH, meanProbeLength, idealMeanProbeLength)),
        List.of(),
        loads,
        histogram);
  }
}
