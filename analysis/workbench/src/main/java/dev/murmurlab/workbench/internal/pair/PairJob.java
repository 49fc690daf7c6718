package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.lab.HashJob;
import dev.murmurlab.workbench.internal.lab.JobContext;
import dev.murmurlab.workbench.internal.pair.family.CodeHints;
import dev.murmurlab.workbench.internal.pair.family.Families;
import dev.murmurlab.workbench.internal.pair.family.PairSet;
import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Shell;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.TriedPairs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a hash's worst pair, or measures a given one. The result follows from the calls and the
 * seed, whatever the machine and the threads.
 *
 * @param candidate the hash
 * @param definition its text, if it is a variant
 * @param given the pair to measure; null to search
 * @param keyLength the only length of key that the hash is given; null for any
 * @param calls the budget, in which a key counts once for each 32 bytes
 * @param seed the seed of every random choice
 */
public record PairJob(
    Candidate candidate,
    @Nullable String definition,
    @Nullable KeyPair given,
    @Nullable Integer keyLength,
    long calls,
    long seed)
    implements HashJob<WorstPair> {

  /** The keys that flip each bit of a longer key would not fit in memory. */
  public static final int LONGEST_FIXED_KEY = 1024;

  /** The part of a search's budget that is kept for measuring what it finds. */
  private static final int MEASURING_PART = 8;

  /** A search of one hash. */
  public static PairJob search(Candidate candidate, long calls, long seed) {
    if (candidate.source() instanceof HashSource.Compiled compiled) {
      return new PairJob(candidate, compiled.definition(), null, null, calls, seed);
    }
    Definition definition = candidate.definition();
    return new PairJob(
        candidate, definition == null ? null : definition.text(), null, null, calls, seed);
  }

  /** A measurement of one pair. */
  public static PairJob measure(Candidate candidate, KeyPair pair, long calls, long seed) {
    return new PairJob(candidate, null, pair, null, calls, seed);
  }

  /** The same for a hash of fixed-size keys or, for null, of any. */
  public PairJob onKeysOf(@Nullable Integer bytes) {
    return new PairJob(candidate, definition, given, bytes, calls, seed);
  }

  @Override
  public WorstPair run(TestedHash hash, JobContext context) {
    try (HashBench bench =
        new HashBench(
            hash,
            context.threads(),
            spent -> context.progress().accept(Math.min(1, (double) spent / (double) calls)))) {
      SeedOrder fresh = new SeedOrder(hash.seedWidth(), seed, true);
      if (given == null) {
        return search(bench, fresh);
      }
      PairMeasurement measured = PairMeasurement.of(given, bench, fresh, calls);
      return result(given, measured.asCount(command(given, calls)), null, List.of(), bench);
    }
  }

  private WorstPair search(HashBench bench, SeedOrder fresh) {
    long measuring = Math.max(PairBudget.LEAST, calls / MEASURING_PART);
    Integer only = candidate.takesNumbers() ? Integer.valueOf(Long.BYTES) : keyLength;
    List<PairSet> sets = Families.of(CodeHints.of(candidate.source(), definition), only);
    IntPredicate takesLength = length -> only == null || length == only;
    SeedOrder order = new SeedOrder(fresh.bits(), seed, false);
    PairSearch search =
        new PairSearch(bench, order, sets, takesLength, calls - calls / MEASURING_PART);
    Lead worst = search.run().orElse(null);
    List<TriedPairs> tried =
        search.coverage(
            PairMeasurement.leastConfirmed(fresh, measuring, bench.chance(), search.pairsDrawn()));
    if (worst != null) {
      PairMeasurement measured = PairMeasurement.of(worst.pair, bench, fresh, measuring);
      SeedCount count = measured.asCount(command(worst.pair, measuring));
      if (measured.isBeyond(bench.chance(), search.pairsDrawn())) {
        return result(worst.pair, count, worst, tried, bench);
      }
      // Chance does not explain one collision of 64 bits, so even a pair that is too rare to
      // measure is worth a mention.
      if (candidate.width() >= Long.SIZE) {
        return result(null, count, worst, tried, bench);
      }
    }
    return result(null, null, null, tried, bench);
  }

  private WorstPair result(
      @Nullable KeyPair pair,
      @Nullable SeedCount count,
      @Nullable Lead lead,
      List<TriedPairs> tried,
      HashBench bench) {
    return new WorstPair(
        candidate.name(),
        candidate.width(),
        candidate.seedWidth(),
        pair == null ? null : pair.first(),
        pair == null ? null : pair.second(),
        pair == null || count == null || count.collisions() == 0
            ? null
            : PairMeasurement.log2((double) count.collisions() / (double) count.seeds()),
        count,
        lead == null ? null : lead.family,
        lead != null && lead.climbed,
        tried,
        bench.calls(),
        null);
  }

  private String command(KeyPair pair, long measuring) {
    List<String> words = new ArrayList<>(List.of("murmurlab", "pair"));
    words.addAll(candidate.arguments());
    if (keyLength != null) {
      words.addAll(List.of("--key-length", keyLength.toString()));
    }
    words.addAll(List.of("--first", pair.first(), "--second", pair.second()));
    words.addAll(List.of("--budget", Long.toString(measuring), "--seed", Long.toString(seed)));
    return Shell.join(words);
  }

  @Override
  public WorstPair failed(String reason) {
    return WorstPair.failed(candidate.name(), candidate.width(), candidate.seedWidth(), reason);
  }

  @Override
  public Class<WorstPair> resultType() {
    return WorstPair.class;
  }

  /** Short searches spend much of their time on one thread, so they run side by side. */
  @Override
  public boolean isParallel() {
    return calls > 2 * PairBudget.CALLS_A_CORE_SECOND;
  }
}
