package dev.murmurlab.workbench.internal.isolation;

/** A hash that takes many keys and seeds in one call, where a call costs more than a hash. */
public interface BatchHash {
  /**
   * Hashes every key under every seed.
   *
   * @param keys the keys, end to end
   * @param starts where each key starts, and then where the last one ends
   * @param out takes the hashes of all keys under the first seed, then under the second, and so on.
   *     A hash of 128 bits takes two places
   */
  void hashAll(byte[] keys, int[] starts, long[] seeds, long[] out);
}
