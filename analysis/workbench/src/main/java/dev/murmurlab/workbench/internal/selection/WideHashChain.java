package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;

/** The timed loop of a 128-bit hash. It waits for both words, so the JIT cannot drop the second. */
final class WideHashChain implements Chain {
  private static final Hash128 HASH = ClassCopies.constant(MethodHandles.lookup(), Hash128.class);

  @Override
  public long run(Workload keys, int from, int to, long seed, long last) {
    int zero = keys.offsets[from] >> 31;
    long[] words = new long[2];
    long hash = last;
    for (int i = from; i < to; i++) {
      HASH.hash(keys.bytes, keys.offsets[i] + ((int) hash & zero), keys.lengths[i], seed, words);
      hash = words[0] ^ words[1];
    }
    return hash;
  }
}
