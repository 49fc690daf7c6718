package dev.murmurlab.workbench.internal.pair.scan;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.isolation.BatchHash;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;

/** The loop around a Java hash. Only {@link ClassCopies} run, so that each can inline its hash. */
final class HashLoop implements BatchHash {
  private static final TestedHash TESTED =
      ClassCopies.constant(MethodHandles.lookup(), TestedHash.class);
  private static final Hash64 HASH = TESTED.hash();
  private static final boolean WIDE = TESTED.width() > Long.SIZE;

  @Override
  public void hashAll(byte[] keys, int[] starts, long[] seeds, long[] out) {
    int count = starts.length - 1;
    long[] words = new long[2];
    int at = 0;
    for (long seed : seeds) {
      for (int key = 0; key < count; key++) {
        int start = starts[key];
        int length = starts[key + 1] - start;
        if (WIDE) {
          ((Hash128) HASH).hash(keys, start, length, seed, words);
          out[at++] = words[0];
          out[at++] = words[1];
        } else {
          out[at++] = HASH.hash(keys, start, length, seed);
        }
      }
    }
  }
}
