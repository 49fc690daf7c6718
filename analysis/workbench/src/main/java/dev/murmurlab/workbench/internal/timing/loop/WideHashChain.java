package dev.murmurlab.workbench.internal.timing.loop;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;

/** The timed loops of a 128-bit hash. They use both words, so the JIT cannot drop the second. */
final class WideHashChain implements Chain {
  private static final Hash128 HASH = ClassCopies.constant(MethodHandles.lookup(), Hash128.class);

  @Override
  public long latency(byte[][] keys, int from, int count, long seed, long last) {
    int zero = from >> 31;
    long[] words = new long[2];
    long hash = last;
    long sum = 0;
    for (int i = from, end = from + (count & BOUND); i < end; i++) {
      byte[] key = keys[i];
      HASH.hash(key, (int) hash & zero, key.length, seed, words);
      hash = words[0] ^ words[1];
      sum += hash;
    }
    return sum;
  }

  @Override
  public long throughput(byte[][] keys, int from, int count, long seed, long last) {
    long[] words = new long[2];
    long sum = last;
    for (int i = 0; i < (count & BOUND); i++) {
      byte[] key = keys[from + i];
      HASH.hash(key, 0, key.length, seed, words);
      sum += words[0] ^ words[1];
    }
    return sum;
  }
}
