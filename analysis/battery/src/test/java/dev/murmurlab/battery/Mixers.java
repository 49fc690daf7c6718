package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import java.util.function.LongUnaryOperator;

/** Published mixers, by Austin Appleby, David Stafford, Pelle Evensen and Jon Maiga. */
public final class Mixers {
  private Mixers() {}

  static long fmix64(long word) {
    long x = (word ^ (word >>> 33)) * 0xff51afd7ed558ccdL;
    x = (x ^ (x >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return x ^ (x >>> 33);
  }

  static long mix13(long word) {
    long x = (word ^ (word >>> 30)) * 0xbf58476d1ce4e5b9L;
    x = (x ^ (x >>> 27)) * 0x94d049bb133111ebL;
    return x ^ (x >>> 31);
  }

  static long rrmxmx(long word) {
    long x = (word ^ Long.rotateRight(word, 49) ^ Long.rotateRight(word, 24)) * 0x9fb21c651e98df25L;
    x = (x ^ (x >>> 28)) * 0x9fb21c651e98df25L;
    return x ^ (x >>> 28);
  }

  static long nasam(long word) {
    long x = (word ^ Long.rotateRight(word, 25) ^ Long.rotateRight(word, 47)) * 0x9e6c63d0676a9a99L;
    x = (x ^ (x >>> 23) ^ (x >>> 51)) * 0x9e6d62d06f6a9a9bL;
    return x ^ (x >>> 23) ^ (x >>> 51);
  }

  static long mx3(long word) {
    long x = (word ^ (word >>> 32)) * 0xbea225f9eb34556dL;
    x = (x ^ (x >>> 29)) * 0xbea225f9eb34556dL;
    x = (x ^ (x >>> 32)) * 0xbea225f9eb34556dL;
    return x ^ (x >>> 29);
  }

  /**
   * A random permutation: a Feistel network of six rounds, whose functions are tables of SipHash
   * for 32 bits, and two keyed mixers in a row for 64.
   */
  public static TestedHash ideal(int width, long member) {
    IdealHash ideal = new IdealHash(member);
    byte[] key = KeyBuffer.allocate(Long.BYTES);
    long[] table = new long[width == Integer.SIZE ? 6 << 16 : 6];
    for (int i = 0; i < table.length; i++) {
      KeyBuffer.putWord(key, 0, i);
      table[i] = ideal.hash(key, KeyBuffer.MARGIN, Long.BYTES, 0);
    }
    int half = width / 2;
    long mask = (1L << half) - 1;
    LongUnaryOperator network =
        word -> {
          long left = word >>> half;
          long right = word & mask;
          for (int round = 0; round < 6; round++) {
            long drawn =
                half == Short.SIZE
                    ? table[round << 16 | (int) right]
                    : nasam(mx3(right ^ table[round]));
            long next = left ^ (drawn & mask);
            left = right;
            right = next;
          }
          return left << half | right;
        };
    return TestedHash.ofMixer(network, width);
  }
}
