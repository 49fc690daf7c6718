package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;

/** The timed loop. Only {@link ClassCopies} of it run, so each hash has a call site of its own. */
final class HashChain implements Chain {
  private static final Hash64 HASH = ClassCopies.constant(MethodHandles.lookup(), Hash64.class);

  @Override
  public long run(Workload keys, int from, int to, long seed, long last) {
    // Always 0, which the JIT cannot know. It ties each key's address to the hash before it.
    int zero = keys.offsets[from] >> 31;
    long hash = last;
    for (int i = from; i < to; i++) {
      hash = HASH.hash(keys.bytes, keys.offsets[i] + ((int) hash & zero), keys.lengths[i], seed);
    }
    return hash;
  }
}
