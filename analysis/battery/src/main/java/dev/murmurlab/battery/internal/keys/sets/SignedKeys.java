package dev.murmurlab.battery.internal.keys.sets;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.nio.ByteOrder;

/**
 * Pools of keys whose words are each other's negatives or complements, under one seed.
 *
 * <p>Such words differ in nearly every bit, so no sparse set or flip comes near them. They are what
 * a signed multiplication or an arithmetic shift confuses, and Java offers those first.
 *
 * @param word the bytes in a word, 4 or 8
 */
public record SignedKeys(Seeding seeding, int word) {
  /**
   * Keys that are zero but for one or two words, which take every value from −r to r, for the
   * largest r that the budget allows. It is at least 2, so that some value is negated whether the
   * hash XORs an odd or an even number into it.
   */
  public Pool small(int words, ByteOrder order, int budget) {
    boolean little = order.equals(ByteOrder.LITTLE_ENDIAN);
    long pairs = words * (words - 1L) / 2;
    int reach = Math.max(2, (int) Math.sqrt((double) budget / pairs) / 2);
    long values = 2L * reach;
    int length = words * word;
    String what = word + "-byte " + (little ? "" : "big-endian ") + "integers";
    return Pool.of(
        length + "-byte keys with at most two " + what + " from -" + reach + " to " + reach,
        1 + words * values + pairs * values * values,
        length,
        sink -> setWords(sink, KeyBuffer.allocate(length), length, 0, 2, reach, little));
  }

  private void setWords(
      KeyConsumer sink, byte[] key, int length, int from, int left, int reach, boolean little) {
    sink.accept(key, length, seeding.seed());
    for (int position = from; left > 0 && position < length; position += word) {
      for (int value = -reach; value <= reach; value++) {
        if (value != 0) {
          put(key, position, value, little);
          setWords(sink, key, length, position + word, left - 1, reach, little);
        }
      }
      put(key, position, 0, little);
    }
  }

  /** Random keys, each with every choice of its words complemented. */
  public Pool complements(int words, int budget) {
    int length = words * word;
    int bases = budget >> words;
    return Pool.of(
        "random " + length + "-byte keys with any of their " + word + "-byte words complemented",
        (long) bases << words,
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          for (int base = 0; base < bases; base++) {
            // The first word's top bit is clear, so no base is a complement of another.
            long head = Bits.shuffle(base, Byte.SIZE * word - 1, seeding.salt());
            KeyBuffer.putRandom(key, word, length - word, head);
            put(key, 0, head, true);
            sink.accept(key, length, seeding.seed());
            // A Gray code: each step complements one word.
            for (int step = 1; step < 1 << words; step++) {
              complement(key, Integer.numberOfTrailingZeros(step) * word);
              sink.accept(key, length, seeding.seed());
            }
          }
        });
  }

  private void complement(byte[] key, int position) {
    put(key, position, ~KeyBuffer.wordAt(key, MARGIN + position), true);
  }

  private void put(byte[] key, int position, long value, boolean little) {
    for (int i = 0; i < word; i++) {
      key[MARGIN + position + (little ? i : word - 1 - i)] = (byte) (value >> (Byte.SIZE * i));
    }
  }
}
