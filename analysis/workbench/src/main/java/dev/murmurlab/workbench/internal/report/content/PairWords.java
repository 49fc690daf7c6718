package dev.murmurlab.workbench.internal.report.content;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.TriedPairs;
import java.util.Comparator;
import java.util.List;

/** How a worst pair is put into words, wherever it is reported. */
public final class PairWords {
  private PairWords() {}

  /** A share of seeds, given by its log₂: "2^-26.3", or "0.91" where it is large. */
  public static String share(double log2) {
    if (log2 > -4) {
      return Format.number(Math.pow(2, log2), 2);
    }
    return "2^" + CharMatcher.is(',').removeFrom(Format.fixed(log2, 1));
  }

  /** A few words for a table: the share, or why there is none. */
  public static String brief(WorstPair pair) {
    if (pair.error() != null) {
      return "error";
    }
    Double log2 = pair.log2Rate();
    return log2 != null ? share(log2) : pair.first() == null ? "none found" : "none seen";
  }

  /** What follows "collide under". */
  static String under(double log2) {
    return log2 == 0 ? "every seed tried" : share(log2) + " of seeds";
  }

  /** The 95% interval of a share. */
  static String interval(SeedCount count) {
    Double low = count.log2Low();
    if (count.exact()) {
      return "exact";
    }
    return low == null
        ? "under " + share(count.log2High())
        : share(low) + " to " + share(count.log2High());
  }

  /** What is known of one hash, in a sentence or two. */
  public static String sentence(WorstPair pair) {
    if (pair.error() != null) {
      return "%s could not be run: %s."
          .formatted(pair.name(), pair.error().replaceFirst("\\.$", ""));
    }
    SeedCount count = pair.count();
    if (pair.first() == null || count == null) {
      return noneFound(pair);
    }
    String keys = pair.origin() == null ? "the given keys" : "two keys";
    Double log2 = pair.log2Rate();
    if (pair.seedWidth() == 0) {
      return "%s has no seed, and %s %s."
          .formatted(
              pair.name(), keys, log2 == null ? "do not collide" : "always collide, as some must");
    }
    String seeds = Format.count(count.seeds()) + (count.exact() ? " possible seeds" : " seeds");
    if (log2 == null) {
      return "In %s, %s collide under none of %s%s."
          .formatted(
              pair.name(),
              keys,
              seeds,
              count.exact() ? "" : ", so their share is " + interval(count));
    }
    if (count.collisions() == count.seeds()) {
      return "In %s, %s collide under all of %s.".formatted(pair.name(), keys, seeds);
    }
    String odds = log2 > -4 ? "" : ", or one in " + roughly(Math.pow(2, -log2));
    return "In %s, %s collide under %s of seeds%s; an ideal hash gives 2^-%d."
        .formatted(pair.name(), keys, share(log2), odds, pair.width());
  }

  private static String roughly(double count) {
    double unit = Math.pow(10, Math.floor(Math.log10(count)) - 1);
    return Format.count(Math.round(Math.rint(count / unit) * unit));
  }

  private static String noneFound(WorstPair pair) {
    String none = "In " + pair.name() + ", no pair was found";
    if (pair.seedWidth() == 0) {
      return none + ". But it has no seed, so keys that collide do so always, and some must.";
    }
    SeedCount count = pair.count();
    if (count != null) {
      return ("%s that fresh seeds confirm. But keys that differ in %s collided in the search,"
              + " which chance does not explain; a larger --budget may measure them.")
          .formatted(none, pair.origin());
    }
    return pair.tried().stream()
        .min(Comparator.comparingDouble(TriedPairs::log2Visible))
        .map(
            deepest ->
                "%s. A share of %s would have shown where the search went deepest, in keys that differ in %s."
                    .formatted(none, share(deepest.log2Visible()), deepest.family()))
        .orElse(none + ".");
  }

  /** The conclusion of a run. */
  public static String conclusion(List<WorstPair> pairs) {
    if (pairs.size() == 1) {
      return sentence(pairs.get(0));
    }
    String found =
        pairs.stream()
            .filter(pair -> pair.log2Rate() != null)
            .sorted(Comparator.comparingDouble(WorstPair::log2RateOrLeast).reversed())
            .map(pair -> under(pair.log2RateOrLeast()) + " in " + pair.name())
            .collect(joining(", "));
    String clean =
        names(pairs.stream().filter(p -> p.log2Rate() == null && p.error() == null).toList());
    String broken = names(pairs.stream().filter(p -> p.error() != null).toList());
    boolean given = pairs.stream().allMatch(pair -> pair.tried().isEmpty());
    return ((found.isEmpty() ? "" : "Two keys collide under " + found + ". ")
            + (clean.isEmpty()
                ? ""
                : (given ? "The keys never collided in " : "No pair was found in ") + clean + ". ")
            + (broken.isEmpty() ? "" : broken + " could not be run."))
        .strip();
  }

  private static String names(List<WorstPair> pairs) {
    return pairs.stream().map(WorstPair::name).collect(joining(", "));
  }
}
