package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparing;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.pair.PairJob;
import dev.murmurlab.workbench.internal.report.content.PairWords;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells apart hashes that all pass the battery: by their constructed weaknesses, and then by their
 * worst pairs, which are sought only where they are asked for.
 */
final class Soundness {
  /** A hash with no definition is not known to be free of weaknesses, nor to have one. */
  private static final double UNEXAMINED = 0.5;

  /** A collision under every seed outweighs any number of weaknesses that need a certain seed. */
  private static final Comparator<Candidate> BY_DEFINITION =
      comparing(Soundness::alwaysCollides)
          .thenComparing(hash -> weaknesses(hash).map(Integer::doubleValue).orElse(UNEXAMINED));

  private final Lab lab;
  private final Map<String, Long> budgets = new HashMap<>();
  private final Map<String, WorstPair> pairs = new LinkedHashMap<>();

  Soundness(Lab lab) {
    this.lab = lab;
  }

  /**
   * Seeks the worst pair of each hash that has not had this budget yet, and says whether any was.
   */
  boolean seekPairs(List<Candidate> hashes, long calls) {
    List<Candidate> open =
        hashes.stream()
            .filter(each -> !each.isMixer() && budgets.getOrDefault(each.name(), 0L) < calls)
            .toList();
    if (!open.isEmpty()) {
      long seed = lab.freshSeed("pair");
      List<WorstPair> found =
          lab.workers()
              .run(
                  open.stream().map(each -> PairJob.search(each, calls, seed)).toList(),
                  lab.progress()
                      .stage(
                          "Seeking the worst pair of "
                              + (open.size() == 1 ? open.get(0).name() : open.size() + " hashes")));
      found.forEach(pair -> pairs.put(pair.name(), pair));
      open.forEach(each -> budgets.put(each.name(), calls));
    }
    return !open.isEmpty();
  }

  @Nullable WorstPair pair(Candidate hash) {
    return pairs.get(hash.name());
  }

  List<WorstPair> pairs() {
    return List.copyOf(pairs.values());
  }

  /** Those whose definitions are soundest. */
  static List<Candidate> leastWeak(List<Candidate> hashes) {
    return unbeaten(
        hashes, hash -> hashes.stream().anyMatch(other -> BY_DEFINITION.compare(other, hash) < 0));
  }

  /** Of those, the ones whose pair is not clearly worse than another's. */
  List<Candidate> soundest(List<Candidate> hashes) {
    List<Candidate> left = leastWeak(hashes);
    return unbeaten(left, hash -> left.stream().anyMatch(rival -> hasRarerPair(rival, hash)));
  }

  private static List<Candidate> unbeaten(List<Candidate> hashes, Predicate<Candidate> isBeaten) {
    return hashes.stream().filter(isBeaten.negate()).toList();
  }

  /** What one hash is known to have over another, in words that follow "which has". */
  Optional<String> advantage(Candidate hash, Candidate other) {
    Optional<Integer> own = weaknesses(hash);
    Optional<Integer> others = weaknesses(other);
    if (own.isPresent() && others.isPresent() && BY_DEFINITION.compare(hash, other) < 0) {
      return Optional.of(
          alwaysCollides(other) && !alwaysCollides(hash)
              ? "no keys that were found to collide under every seed"
              : "%s constructed weakness%s against %d"
                  .formatted(
                      own.get() == 0 ? "no" : Format.count(own.get()),
                      own.get() > 1 ? "es" : "",
                      others.get()));
    }
    WorstPair pair = pair(hash);
    WorstPair worse = pair(other);
    return pair != null && worse != null && hasRarerPair(hash, other)
        ? Optional.of(
            "a rarer worst pair (%s against %s)"
                .formatted(PairWords.brief(pair), PairWords.brief(worse)))
        : Optional.empty();
  }

  private boolean hasRarerPair(Candidate hash, Candidate other) {
    WorstPair pair = pair(hash);
    WorstPair others = pair(other);
    return pair != null
        && others != null
        && pair.error() == null
        && !alwaysCollides(hash)
        && (others.error() != null || others.isWorseThan(pair));
  }

  static boolean alwaysCollides(Candidate hash) {
    Definition definition = hash.definition();
    return definition != null && !definition.seedIndependentCollision().isEmpty();
  }

  private static Optional<Integer> weaknesses(Candidate hash) {
    return Optional.ofNullable(hash.definition()).map(each -> each.allWeaknesses().size());
  }
}
