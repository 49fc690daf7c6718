package dev.murmurlab.testkit;

import dev.murmurlab.filter.Hash64;
import java.util.Arrays;

/** A sound hash, and faults planted in it. */
final class Hashes {
  static final Hash64 SOUND = Hash64.promoted();

  private Hashes() {}

  /** Fills the tail's word with {@code |} and no mask, so a high byte covers those after it. */
  static long signExtendsItsTail(byte[] key, int offset, int length, long seed) {
    int whole = length & ~7;
    long tail = 0;
    for (int i = whole; i < length; i++) {
      tail |= (long) key[offset + i] << (8 * (i - whole));
    }
    return SOUND.hashLong(tail, SOUND.hash(key, offset, whole, seed) + length);
  }

  static long skipsTheLastOfFifteen(byte[] key, int offset, int length, long seed) {
    return SOUND.hash(key, offset, length % 16 == 15 ? length - 1 : length, seed + length);
  }

  static long padsWithoutTheLength(byte[] key, int offset, int length, long seed) {
    byte[] padded = Arrays.copyOf(Arrays.copyOfRange(key, offset, offset + length), length | 7);
    return SOUND.hash(padded, 0, padded.length, seed);
  }

  static int narrow(byte[] key, int offset, int length, long seed) {
    return (int) SOUND.hash(key, offset, length, seed & 0xffffffffL);
  }
}
