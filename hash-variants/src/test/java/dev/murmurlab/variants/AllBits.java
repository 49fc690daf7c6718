package dev.murmurlab.variants;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A compiled hash's whole output as one number, whatever its width. */
final class AllBits {
  private AllBits() {}

  static BigInteger of(Hash64 hash, byte[] key, int offset, int length, long seed) {
    long[] words = new long[2];
    if (hash instanceof Hash128 wide) {
      wide.hash(key, offset, length, seed, words);
    } else {
      words[0] = hash.hash(key, offset, length, seed);
    }
    return new BigInteger(1, ByteBuffer.allocate(16).putLong(words[1]).putLong(words[0]).array());
  }

  static BigInteger of(Hash64 hash, byte[] key, long seed) {
    return of(hash, key, 0, key.length, seed);
  }
}
