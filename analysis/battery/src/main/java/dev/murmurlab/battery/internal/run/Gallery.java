package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.CountMatrix;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.flip.FixedFlips;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.words.Terms;
import dev.murmurlab.battery.internal.words.Wording;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the pictures of a run, and gives them their titles. */
public record Gallery(Rung rung, TestedHash hash) {
  /** The pictures. The fixed experiment is run here, on the given inputs if there are any. */
  public Figures figures(@Nullable FlipBases fixed) {
    Figures.HeatMap avalanche = null;
    Figures.HeatMap independence = null;
    if (fixed != null
        && (drawn(Check.AVALANCHE).isPresent() || drawn(Check.INDEPENDENCE).isPresent())) {
      FixedFlips flips = FixedFlips.count(new GuardedHash(hash), fixed);
      int top = fixed.bits() - 1;
      avalanche = heatMap(Wording.title(fixed, top, flips.avalanche(), terms()), flips.avalanche());
      independence =
          heatMap(Wording.title(fixed, top, flips.independence(), terms()), flips.independence());
    }
    List<Integer> rows =
        drawn(Check.AVALANCHE)
            .map(Measurement::picture)
            .map(CountMatrix::inputBits)
            .orElse(List.of());
    return new Figures(
        worstPicture(Check.AVALANCHE),
        worstPicture(Check.INDEPENDENCE),
        worstPicture(Check.DISTRIBUTION),
        collisions(),
        rows,
        failedBins(),
        avalanche,
        independence);
  }

  private List<Figures.Collisions> collisions() {
    return rung.trials().stream()
        .flatMap(trial -> trial.findings().stream())
        .filter(f -> f.check().equals(Check.COLLISIONS.label()))
        .filter(f -> f.verdict() != Verdict.UNJUDGED)
        .map(f -> new Figures.Collisions(f.keys(), f.measure(), (long) f.observed(), f.expected()))
        .toList();
  }

  private Figures.@Nullable HeatMap failedBins() {
    return worst(measured -> binsOf(measured) != null, true)
        .map(
            measured -> {
              CountMatrix bins = Objects.requireNonNull(binsOf(measured));
              return heatMap(Wording.binsTitle(measured.observation()), bins);
            })
        .orElse(null);
  }

  private static @Nullable CountMatrix binsOf(Measurement measured) {
    Observation seen = measured.observation().subject();
    long samples = measured.samples();
    if (seen instanceof Observation.Spread spread && spread.excerpt() != null) {
      return CountMatrix.ofBins(spread.excerpt().counts(), spread.bins().count(), samples);
    } else if (seen instanceof Observation.BitPair pair) {
      int differing = (int) pair.differing();
      return CountMatrix.ofBins(List.of((int) samples - differing, differing), 2, samples);
    }
    return null;
  }

  private Figures.@Nullable HeatMap worstPicture(Check check) {
    return drawn(check)
        .map(
            measured -> {
              CountMatrix picture = Objects.requireNonNull(measured.picture());
              return heatMap(Wording.title(measured.observation(), picture, terms()), picture);
            })
        .orElse(null);
  }

  private Optional<Measurement> drawn(Check check) {
    return worst(measured -> measured.check() == check && measured.picture() != null, false);
  }

  /**
   * A check's witness if that will do, and else the least likely. Sound hashes all show the first
   * key set, since among passes the worst is only noise.
   */
  private Optional<Measurement> worst(Predicate<Measurement> wanted, boolean onlyFailures) {
    Measurement worst = null;
    double lowest = onlyFailures ? 0 : Double.POSITIVE_INFINITY;
    for (JudgedTrial trial : rung.trials()) {
      for (int i = 0; i < trial.findings().size(); i++) {
        Finding finding = trial.findings().get(i);
        double log10p = finding.verdict() == Verdict.FAIL ? finding.log10p() : 0;
        if (log10p < lowest && wanted.test(trial.measurements().get(i))) {
          worst = trial.measurements().get(i);
          lowest = log10p;
        }
      }
    }
    Optional<Measurement> leastLikely = Optional.ofNullable(worst);
    return rung.witnesses().stream()
        .map(Rung.Witness::measured)
        .filter(wanted)
        .findFirst()
        .or(() -> leastLikely);
  }

  private Terms terms() {
    return Terms.of(hash);
  }

  private static Figures.HeatMap heatMap(String title, CountMatrix picture) {
    return new Figures.HeatMap(
        title,
        picture.counts().size() / picture.columns(),
        picture.columns(),
        picture.samples(),
        picture.expected(),
        picture.deviation(),
        picture.counts());
  }
}
