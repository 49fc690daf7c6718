package dev.murmurlab.battery.internal.fit;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.kind.KindCheck;
import dev.murmurlab.battery.internal.fit.kind.Placement;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives a placement its verdict as each kind of table. The kinds share one budget of false alarms,
 * so an ideal hash is blamed at most once in 10,000 times, however many there are.
 */
public final class FitJudge {
  private static final int MOST_WITNESSES = 5;

  private final Placement placement;
  private final Map<TableKind, KindCheck> checks = new EnumMap<>(TableKind.class);

  /** Measures what the verdicts need. */
  public FitJudge(Placement placement) {
    this.placement = placement;
    placement.setup().kinds().forEach(kind -> checks.put(kind, KindCheck.of(kind, placement)));
  }

  /** The verdicts, with their figures and a remedy. */
  public Fit fit() {
    List<KindFit> kinds =
        checks.entrySet().stream().map(each -> describe(each.getKey(), each.getValue())).toList();
    return new Fit(
        kinds,
        placement.tableFault().map(fault -> "With any hash, " + fault + ".").orElse(null),
        cause().flatMap(cause -> Remedies.find(placement, cause)).orElse(null));
  }

  /**
   * The base-10 logarithm of a bound on the chance that an ideal hash does as badly in any kind.
   */
  double log10p() {
    return checks.values().stream().mapToDouble(this::log10p).min().orElseThrow();
  }

  private double log10p(KindCheck check) {
    return Tails.worstOf(checks.size(), check.log10p());
  }

  /** The cause in the first kind that fails. */
  Optional<Cause> cause() {
    return checks.values().stream().flatMap(check -> cause(check).stream()).findFirst();
  }

  /** What no hash can mend comes first, since another hash would not help. */
  private Optional<Cause> cause(KindCheck check) {
    return check
        .unmendable()
        .or(() -> fails(check.log10p()) ? Optional.of(Cause.HASH) : check.leftToLuck());
  }

  private boolean fails(double log10p) {
    return Unevenness.fails(Tails.worstOf(checks.size(), log10p));
  }

  private KindFit describe(TableKind kind, KindCheck check) {
    Optional<Cause> cause = cause(check);
    Verdict verdict = Verdict.FAIL;
    String summary;
    if (cause.isPresent()) {
      summary = check.uneven(cause.get());
    } else if (fails(check.leastLog10p())) {
      verdict = Verdict.PASS;
      summary = check.even();
    } else {
      verdict = Verdict.UNJUDGED;
      summary =
          format(
              "Too few keys to judge: even an ideal hash may put %s in one of %,d buckets.",
              placement.size() == 1 ? "the only key" : "all " + placement.size(),
              placement.buckets());
    }
    return new KindFit(
        kind,
        verdict,
        cause.orElse(null),
        summary,
        log10p(check),
        check.figures(),
        cause.stream()
            .flatMapToInt(found -> check.witnesses(found).limit(MOST_WITNESSES))
            .mapToObj(placement::name)
            .toList(),
        check.loads(),
        check.histogram());
  }
}
