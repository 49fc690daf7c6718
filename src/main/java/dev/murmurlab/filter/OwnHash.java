package dev.murmurlab.filter;

import static dev.murmurlab.filter.engine.BlockedShape.splitMix;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * A user's hash, of whose quality nothing is known. A filter takes different things from different
 * bits, so the value is mixed once more, with the seed, which the hash may ignore. Mixing cannot
 * part keys that share a value, so the hash's width is measured too.
 */
final class OwnHash implements Hash64 {
  /** Enough to prove a rank of 64. */
  private static final int FEWEST_SAMPLES = 256;

  /** Among this many keys, a 32-bit hash has eight collisions. */
  private static final int MOST_SAMPLES = 1 << 18;

  final Hash64 given;

  OwnHash(Hash64 given) {
    this.given = given;
  }

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    return mixed(given.hash(key, offset, length, seed), seed);
  }

  @Override
  public long hashLong(long key, long seed) {
    return mixed(given.hashLong(key, seed), seed);
  }

  private static long mixed(long value, long seed) {
    return splitMix(value ^ splitMix(seed, 0), 0);
  }

  /**
   * Measures how many bits' worth of values the hash has, on random keys and on counters. The rank
   * of the values shows a narrow hash however it is padded or repeated. One that was mixed to fill
   * 64 bits shows only in collisions, for which there are as many samples as would show a twentieth
   * of the rate.
   */
  int width(long seed, long keys, double rate) {
    int count = (int) Math.min(MOST_SAMPLES, FEWEST_SAMPLES + Math.sqrt(320.0 * keys / rate));
    long[] values = samples(seed, count);
    int width = narrowed(rank(values), values);
    try {
      // A polynomial hash has all its bits on random keys, and few on these.
      width =
          narrowed(width, LongStream.range(0, count).map(n -> given.hashLong(n, seed)).toArray());
      return narrowed(
          width, LongStream.range(0, count).map(n -> given.hashLong(digits(n), seed)).toArray());
    } catch (RuntimeException takesNoLongs) {
      return width;
    }
  }

  /** Returns the eight bytes of a number's decimal text. */
  private static long digits(long number) {
    long text = 0;
    for (long rest = number, i = 0; i < Long.BYTES; i++, rest /= 10) {
      text = text << Byte.SIZE | ('0' + rest % 10);
    }
    return text;
  }

  /** Lowers a width to what the collisions among the values show. */
  private static int narrowed(int known, long[] values) {
    Arrays.sort(values);
    double collisions = 0;
    for (int i = 1, run = 0; i < values.length; i++) {
      run = values[i] == values[i - 1] ? run + 1 : 0;
      collisions += run;
    }
    // So few collisions give the width to about a bit: trust what is known, or else allow for that
    // bit.
    double width = Math.log(values.length / 2.0 * values.length / collisions) / Math.log(2);
    return collisions == 0 || width > known - 3 ? known : Math.max(0, (int) (width - 0.5));
  }

  /** A hash may take keys of one size only. One that takes none of these is taken on trust. */
  private long[] samples(long seed, int count) {
    SplittableRandom random = new SplittableRandom(1);
    long[] values = new long[count];
    for (int length = 32; length >= Long.BYTES; length /= 2) {
      byte[] key = new byte[length];
      try {
        for (int i = 0; i < count; i++) {
          random.nextBytes(key);
          values[i] = given.hash(key, 0, length, seed);
        }
        return values;
      } catch (RuntimeException refused) {
        // Try the next length.
      }
    }
    return random.longs(FEWEST_SAMPLES).toArray();
  }

  /** Returns the dimension, over the field of two elements, of the values' differences. */
  private static int rank(long[] values) {
    long[] basis = new long[Long.SIZE];
    int rank = 0;
    for (int i = 1; i < FEWEST_SAMPLES; i++) {
      long rest = values[i] ^ values[0];
      while (rest != 0) {
        int top = Long.numberOfLeadingZeros(rest);
        if (basis[top] == 0) {
          basis[top] = rest;
          rank++;
        }
        rest ^= basis[top];
      }
    }
    return rank;
  }
}
