package dev.murmurlab.workbench.internal.timing.loop;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;

/** The timed loops. Only {@link ClassCopies} of it run, so each hash has call sites of its own. */
final class HashChain implements Chain {
  private static final Hash64 HASH = ClassCopies.constant(MethodHandles.lookup(), Hash64.class);

  @Override
  public long latency(byte[][] keys, int from, int count, long seed, long last) {
    // Always 0, which the JIT cannot know. It ties each key's address to the hash before it.
    int zero = from >> 31;
    long hash = last;
    long sum = 0;
    // One counter leaves an inlined hash a register more, and a spill would lengthen the chain.

    for (int i = from, end = from + (count & BOUND); i < end; i++) {
      byte[] key = keys[i];
      hash = HASH.hash(key, (int) hash & zero, key.length, seed);
      sum += hash;
    }
    return sum;
  }

  @Override
  public long throughput(byte[][] keys, int from, int count, long seed, long last) {
    long sum = last;
    for (int i = 0; i < (count & BOUND); i++) {
      byte[] key = keys[from + i];
      sum += HASH.hash(key, 0, key.length, seed);
    }
    return sum;
  }
}
