package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.HashService;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Times one pass of a hash over a workload, in nanoseconds a key, each time that it is asked. */
record TimedPass(Candidate candidate, Workload keys) implements HashService<Boolean, Double> {
  private static final long SEED = 0x9e3779b97f4a7c15L;

  /** Short calls get the loop compiled as a whole method, not on the stack of one long call. */
  private static final int KEYS_A_CALL = 64;

  /** In a pass longer than this, cold caches at its start no longer show. */
  private static final double SHORT_PASS_NANOS = 1e7;

  @Override
  public Function<Boolean, Double> start(HangWatch watch, DoubleConsumer progress) {
    Chain chain = chain(watch);
    return any -> {
      double nanos = pass(chain, watch);
      // A child JVM has slept since its last pass, while the other hashes kept their keys in cache.
      if (candidate.isUsersCode() && nanos < SHORT_PASS_NANOS) {
        nanos = pass(chain, watch);
      }
      return nanos / keys.lengths.length;
    };
  }

  private Chain chain(HangWatch watch) {
    if (candidate.source() instanceof HashSource.MixerText mixer) {
      return ClassCopies.of(MixerChain.class, Chain.class, mixer.compile());
    }
    Hash64 hash = watch.during(() -> candidate.source().loadFor(SEED));
    return ClassCopies.of(
        candidate.width() > Long.SIZE ? WideHashChain.class : HashChain.class, Chain.class, hash);
  }

  private double pass(Chain chain, HangWatch watch) {
    int count = keys.lengths.length;
    long start = System.nanoTime();
    watch.during(
        () -> {
          long last = 0;
          for (int from = 0; from < count; from += KEYS_A_CALL) {
            last = chain.run(keys, from, Math.min(count, from + KEYS_A_CALL), SEED, last);
            watch.returned();
          }
          return last;
        });
    return (double) (System.nanoTime() - start);
  }
}
