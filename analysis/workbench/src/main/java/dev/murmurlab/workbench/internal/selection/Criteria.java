package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.pair.PairBudget;
import dev.murmurlab.workbench.internal.report.content.PairWords;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a selection asks of a hash besides passing the battery. Each part may be left open.
 *
 * @param lengths those that it is timed on, in place of the user's keys' or of short ones
 * @param mostWeaknesses the constructed weaknesses that a winner may have
 * @param worstPairRate log₂ of the share of seeds under which a winner's worst pair may collide
 * @param pairCalls the budget with which every hash that passes is searched for that pair
 */
public record Criteria(
    @Nullable Lengths lengths,
    @Nullable Integer mostWeaknesses,
    @Nullable Double worstPairRate,
    @Nullable Long pairCalls) {
  /** Speed on the usual lengths, with no requirement. */
  public static final Criteria NONE = new Criteria(null, null, null, null);

  /** Enough for a pair that collides under one seed in some thousands. */
  public static final long BRIEF_PAIR_SEARCH = PairBudget.CALLS_A_CORE_SECOND;

  /** The keys that a hash is timed on. */
  public Workload workload(@Nullable LoadedKeys keys) {
    return Workload.of(lengths, keys);
  }

  /** The values of the options that ask for these criteria, by their names. */
  public Map<String, String> options() {
    Map<String, String> options = new TreeMap<>();
    Optional.ofNullable(lengths).ifPresent(given -> options.put("--lengths", given.toString()));
    Optional.ofNullable(mostWeaknesses)
        .ifPresent(given -> options.put("--max-weaknesses", given.toString()));
    Optional.ofNullable(worstPairRate)
        .ifPresent(given -> options.put("--max-pair-rate", given.toString()));
    Optional.ofNullable(pairCalls)
        .ifPresent(given -> options.put("--pair-budget", given.toString()));
    return options;
  }

  /** Whether a hash that passes the battery can still be barred. */
  public boolean requiresSoundness() {
    return mostWeaknesses != null || worstPairRate != null;
  }

  /** The budget with which hashes that tie are told apart. */
  long callsToBreakATie() {
    return Objects.requireNonNullElse(pairCalls, BRIEF_PAIR_SEARCH);
  }

  /** A requirement is worth only as much as the search behind it, so a winner gets a whole one. */
  long callsForAWinner() {
    return pairCalls != null ? pairCalls : worstPairRate != null ? PairBudget.parse("2m") : 0;
  }

  /** Why a hash cannot win, as far as its definition and its worst pair, if sought, tell. */
  public Optional<String> objection(Candidate hash, @Nullable WorstPair pair) {
    if (!requiresSoundness() || hash.isMixer()) {
      return Optional.empty();
    }
    Definition definition = hash.definition();
    if (mostWeaknesses != null) {
      if (definition == null) {
        return Optional.of("it has no variant file in which to look for weaknesses");
      }
      int count = definition.allWeaknesses().size();
      if (count > mostWeaknesses) {
        return Optional.of(
            "it has " + Format.count(count, "constructed weakness", "constructed weaknesses"));
      }
    }
    if (worstPairRate == null) {
      return Optional.empty();
    }
    if (definition != null && !definition.seedIndependentCollision().isEmpty()) {
      return Optional.of("two keys collide under every seed");
    }
    if (-hash.seedWidth() > worstPairRate) {
      return Optional.of("it has too few seeds for so small a share");
    }
    if (pair != null && pair.error() != null) {
      return Optional.of("the search for a pair ended in an error: " + pair.error());
    }
    return Optional.ofNullable(pair)
        .filter(found -> found.log2RateOrLeast() > worstPairRate)
        .map(found -> "two keys collide under " + PairWords.brief(found) + " of seeds");
  }
}
