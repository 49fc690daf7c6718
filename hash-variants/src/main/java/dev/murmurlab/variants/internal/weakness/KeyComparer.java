package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Program;
import java.util.Arrays;

/** Runs a compiled variant to see whether keys collide, in all the bits of its output. */
final class KeyComparer {
  private final Hash64 hash;
  private final long costOfABlock;
  private final BlockLayout layout;
  private long work;

  KeyComparer(Program program, Hash64 hash) {
    this.hash = hash;
    this.layout = program.layout();
    this.costOfABlock = 16 + program.whole().parts().count();
  }

  /** A count of the work so far, by which a search stops at the same place on any machine. */
  long work() {
    return work;
  }

  long[] hash(byte[] key, long seed) {
    work += costOfABlock * (1 + layout.blocks(key.length));
    long[] words = new long[2];
    if (hash instanceof Hash128 wide) {
      wide.hash(key, 0, key.length, seed, words);
    } else {
      words[0] = hash.hash(key, 0, key.length, seed);
    }
    return words;
  }

  boolean collide(byte[] first, byte[] second, long seed) {
    return Arrays.equals(hash(first, seed), hash(second, seed));
  }
}
