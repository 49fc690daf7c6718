package dev.murmurlab.battery.internal.keys.sets;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Arrays;
import java.util.Locale;

/**
 * Pools of keys of many lengths that are made of runs of one byte, under one seed. They are what
 * padding looks like, and they feed a hash's loop the same block again and again.
 */
public record RunKeys(Seeding seeding) {
  private static final int VALUES = 256;

  /** The runs of one byte, at every length from 1 on. */
  public Pool ofOneByte(int value, int longest) {
    return Pool.of(
        String.format(Locale.ROOT, "runs of up to %,d bytes of hex %02x", longest, value),
        longest,
        longest / 2,
        sink -> extend(sink, KeyBuffer.allocate(longest), 0, longest, value));
  }

  /** The empty key, and the runs of every byte. */
  public Pool ofEveryByte(int longest) {
    return Pool.of(
        String.format(Locale.ROOT, "runs of up to %,d of any byte", longest),
        1 + (long) VALUES * longest,
        longest / 2,
        sink -> singleRuns(sink, longest));
  }

  /** Those, and every key of two runs of which one is of zeros or of 0xff. */
  public Pool ofTwoBytes(int longest) {
    long pairs = 4 * (VALUES - 1) - 2;
    return Pool.of(
        "keys of one or two runs, up to " + longest + " bytes",
        1 + (long) VALUES * longest + pairs * longest * (longest - 1) / 2,
        longest,
        sink -> {
          singleRuns(sink, longest);
          byte[] key = KeyBuffer.allocate(longest);
          for (int first = 0; first < VALUES; first++) {
            for (int second = 0; second < VALUES; second++) {
              boolean padded = first != second && (isPadding(first) || isPadding(second));
              for (int length = 1; padded && length < longest; length++) {
                key[MARGIN + length - 1] = (byte) first;
                extend(sink, key, length, longest, second);
              }
            }
          }
        });
  }

  /** Every key up to a length, which is at most 3. */
  public Pool all(int longest) {
    return Pool.of(
        "all keys of up to " + longest + " bytes",
        ((1L << (Byte.SIZE * (longest + 1))) - 1) / (VALUES - 1),
        longest,
        sink -> {
          byte[] key = KeyBuffer.allocate(longest);
          for (int length = 0; length <= longest; length++) {
            for (int value = 0; value < 1 << (Byte.SIZE * length); value++) {
              KeyBuffer.putWord(key, 0, value);
              sink.accept(key, length, seeding.seed());
            }
          }
        });
  }

  private static boolean isPadding(int value) {
    return value == 0 || value == VALUES - 1;
  }

  private void singleRuns(KeyConsumer sink, int longest) {
    byte[] key = KeyBuffer.allocate(longest);
    sink.accept(key, 0, seeding.seed());
    for (int value = 0; value < VALUES; value++) {
      extend(sink, key, 0, longest, value);
    }
  }

  /** Sends the key's first bytes followed by a run of each length. */
  private void extend(KeyConsumer sink, byte[] key, int kept, int longest, int value) {
    Arrays.fill(key, MARGIN + kept, MARGIN + longest, (byte) value);
    for (int length = kept + 1; length <= longest; length++) {
      sink.accept(key, length, seeding.seed());
    }
  }
}
