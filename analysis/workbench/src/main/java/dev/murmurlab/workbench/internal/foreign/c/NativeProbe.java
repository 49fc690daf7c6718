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
 *
 * @param length the only length that the hash is given, since it may take no other
 */
record NativeProbe(Hash64 hash, int length) {
  private static final int KEYS = 16;

  /** The forms of a C hash, for a message. */
  static String forms(String symbol) {
    return ("a hash is uint64_t %1$s(const void *key, size_t length, uint64_t seed), or with --width"
            + " 32 the same in uint32_t, or with --width 128 void %1$s(key, length, seed, void *out);"
            + " call any other from a function of that form")
        .formatted(symbol);
  }

  /** Whether the third argument, and not the second, says how many bytes are read. */
  boolean takesTheSeedFirst() {
    return length > 1
        && ignoresByte(0, 0)
        && !ignoresByte(0, length - 1)
        && ignoresByte(length - 1, length - 1)
        && !ignoresByte(length - 1, length);
  }

  /** Whether every result is zero. */
  boolean givesNothing() {
    return always(key -> Arrays.equals(value(key, 1), new long[2]));
  }

  /** Whether the upper half of a result of 64 or 128 bits is always zero. */
  boolean leavesTheUpperHalf() {
    return always(
        key -> {
          long[] words = value(key, 1);
          return (hash instanceof Hash128 ? words[1] : words[0] >>> Integer.SIZE) == 0;
        });
  }

  /** Whether the seed's upper 32 bits make no difference. */
  boolean ignoresTheUpperSeed() {
    return always(key -> Arrays.equals(value(key, 1), value(key, (-1L << 32) | 1)));
  }

  private boolean ignoresByte(int place, long seed) {
    return always(
        key -> {
          byte[] other = key.clone();
          other[place] ^= 0x55;
          return Arrays.equals(value(key, seed), value(other, seed));
        });
  }

  private long[] value(byte[] key, long seed) {
    long[] words = new long[2];
    if (hash instanceof Hash128 wide) {
      wide.hash(key, 0, length, seed, words);
    } else {
      words[0] = hash.hash(key, 0, length, seed);
    }
    return words;
  }

  private boolean always(Predicate<byte[]> holds) {
    Random random = new Random(1);
    return Stream.generate(() -> new byte[length])
        .limit(KEYS)
        .allMatch(
            key -> {
              random.nextBytes(key);
              return holds.test(key);
            });
  }
}
