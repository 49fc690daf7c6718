package dev.murmurlab.variants;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** SMHasher's check that two implementations of a hash agree. */
public final class VerificationCode {
  private VerificationCode() {}

  /**
   * The code of a hash whose output has {@code width} bits, as SMHasher prints it. The width is 32
   * or 64, or 128 for a {@link Hash128}.
   */
  public static String of(Hash64 hash, int width) {
    byte[] key = new byte[256];
    ByteBuffer hashes = ByteBuffer.allocate(key.length * width / 8).order(ByteOrder.LITTLE_ENDIAN);
    for (int length = 0; length < key.length; length++) {
      key[length] = (byte) length;
      int seed = key.length - length;
      if (width == 128) {
        if (!(hash instanceof Hash128 wide)) {
          throw new IllegalArgumentException("a width of 128 needs a Hash128");
        }
        long[] words = new long[2];
        wide.hash(key, 0, length, seed, words);
        hashes.putLong(words[0]).putLong(words[1]);
      } else if (width == 64) {
        hashes.putLong(hash.hash(key, 0, length, seed));
      } else {
        hashes.putInt((int) hash.hash(key, 0, length, seed));
      }
    }
    return "%08X".formatted((int) hash.hash(hashes.array(), 0, hashes.capacity(), 0));
  }
}
