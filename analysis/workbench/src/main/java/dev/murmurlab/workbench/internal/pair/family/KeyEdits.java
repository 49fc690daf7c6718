package dev.murmurlab.workbench.internal.pair.family;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The few ways in which the families make keys. Words are little-endian. */
final class KeyEdits {
  private KeyEdits() {}

  static byte[] randomKey(int length, SplittableRandom random) {
    byte[] key = new byte[length];
    random.nextBytes(key);
    return key;
  }

  static byte[] filled(int length, int value) {
    byte[] key = new byte[length];
    Arrays.fill(key, (byte) value);
    return key;
  }

  /** Keys of zeros, of ones and of random bytes. */
  static List<byte[]> bases(int length, SplittableRandom random) {
    return List.of(new byte[length], filled(length, -1), randomKey(length, random));
  }

  /** A copy with the low {@code bytes} of a mask XORed in, as far as the key goes. */
  static byte[] xor(byte[] key, int offset, int bytes, long mask) {
    byte[] changed = key.clone();
    for (int i = 0; i < bytes && offset + i < key.length; i++) {
      changed[offset + i] ^= (byte) (mask >>> (Byte.SIZE * i));
    }
    return changed;
  }

  static byte[] flip(byte[] key, int bit) {
    return xor(key, bit / Byte.SIZE, 1, 1L << (bit % Byte.SIZE));
  }

  /**
   * Where words start, counted from the key's start and, in its last 32 bytes, from its end too. Of
   * a long key only the first {@code head} bytes and those last ones count, since its middle goes
   * the way of its first block.
   */
  static int[] offsets(int length, int bytes, int head) {
    return IntStream.rangeClosed(0, length - bytes)
        .filter(at -> at < length - 32 ? at % bytes == 0 && at < head : isEdge(length, bytes, at))
        .toArray();
  }

  private static boolean isEdge(int length, int bytes, int at) {
    return at % bytes == 0 || (length - at) % bytes == 0;
  }

  /** From {@code least} to {@code most} in steps. */
  static int[] every(int step, int least, int most) {
    return IntStream.iterate(least, length -> length <= most, length -> length + step).toArray();
  }
}
