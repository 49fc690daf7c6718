package dev.murmurlab.variants;

import dev.murmurlab.filter.Hash64;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** SMHasher's check that two implementations of a hash agree. */
public final class VerificationCode {
  private VerificationCode() {}

  /** The code of a hash whose output has {@code width} bits, 32 or 64, as SMHasher prints it. */
  public static String of(Hash64 hash, int width) {
    byte[] key = new byte[256];
    ByteBuffer hashes = ByteBuffer.allocate(key.length * width / 8).order(ByteOrder.LITTLE_ENDIAN);
    for (int length = 0; length < key.length; length++) {
      key[length] = (byte) length;
      long value = hash.hash(key, 0, length, key.length - length);
      if (width == 64) {
        hashes.putLong(value);
      } else {
        hashes.putInt((int) value);
      }
    }
    return "%08X".formatted((int) hash.hash(hashes.array(), 0, hashes.capacity(), 0));
  }
}
