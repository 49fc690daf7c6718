package dev.murmurlab.workbench.internal.foreign.c;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A few calls that show what a C function's types do not: a library states none, and a length and a
 * seed may have the same one.
 */
record NativeProbe(Hash64 hash) {
  private static final int KEYS = 16;

  /** Their difference lies within the neighbouring bytes that a native call is given. */
  private static final int SHORT = 8;

  private static final int LONG = 20;

  /** The forms of a C hash, for a message. */
  static String forms(String symbol) {
    return ("a hash is uint64_t %1$s(const void *key, size_t length, uint64_t seed), or with --width"
            + " 32 the same in uint32_t, or with --width 128 void %1$s(key, length, seed, void *out);"
            + " call any other from a function of that form")
        .formatted(symbol);
  }

  /** Whether the third argument, and not the second, says how many bytes are read. */
  boolean takesTheSeedFirst() {
    return always(key -> !seesLastByte(key, LONG, SHORT))
        && !always(key -> !seesLastByte(key, SHORT, LONG))
        && always(key -> !seesLastByte(key, SHORT, SHORT));
  }

  /** Whether every result is zero. */
  boolean givesNothing() {
    return always(key -> Arrays.equals(value(key, LONG, 1), new long[2]));
  }

  /** Whether the upper half of a result of 64 or 128 bits is always zero. */
  boolean leavesTheUpperHalf() {
    return always(
        key -> {
          long[] words = value(key, LONG, 1);
          return (hash instanceof Hash128 ? words[1] : words[0] >>> Integer.SIZE) == 0;
        });
  }

  /** Whether the seed's upper 32 bits make no difference. */
  boolean ignoresTheUpperSeed() {
    return always(key -> Arrays.equals(value(key, LONG, 1), value(key, LONG, (-1L << 32) | 1)));
  }

  private boolean seesLastByte(byte[] key, int length, long seed) {
    byte[] other = key.clone();
    other[LONG - 1] ^= 0x55;
    return !Arrays.equals(value(key, length, seed), value(other, length, seed));
  }

  private long[] value(byte[] key, int length, long seed) {
    long[] words = new long[2];
    if (hash instanceof Hash128 wide) {
      wide.hash(key, 0, length, seed, words);
    } else {
      words[0] = hash.hash(key, 0, length, seed);
    }
    return words;
  }

  private static boolean always(Predicate<byte[]> holds) {
    Random random = new Random(1);
    return Stream.generate(() -> new byte[LONG])
        .limit(KEYS)
        .allMatch(
            key -> {
              random.nextBytes(key);
              return holds.test(key);
            });
  }
}
