package dev.murmurlab.battery.internal.keys.sets;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.stream.IntStream;

/**
 * Pools of keys that are near one key, under one seed. Each key is compared with every other, so a
 * pool of n changes tries n² / 2 ways in which one change may cancel another.
 */
public record NearKeys(Seeding seeding) {
  /** One cipher round spreads a byte over four, which at the least have five bits set. */
  private static final int WORD_BITS = 5;

  /** A random key with every choice of up to {@code most} of its bits flipped. */
  public Pool flipped(int length, int most) {
    Subsets subsets = new Subsets(Byte.SIZE * length, most);
    return Pool.of(
        "a random " + length + "-byte key with at most " + most + " bits flipped",
        subsets.count(),
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          KeyBuffer.putRandom(key, 0, length, seeding.salt());
          subsets.forEach(
              bit -> KeyBuffer.flip(key, bit), () -> sink.accept(key, length, seeding.seed()));
        });
  }

  /**
   * Zero keys but for any one byte, or for a few bits of one of some 4-byte words in the later
   * half. Where a hash has one weak round between blocks, some value of a byte leaves just those
   * bits changed in the state, whatever the seed.
   */
  public Pool byteOrWord(int length, int mostWords) {
    int later = length / 2 / Integer.BYTES;
    int words = Math.min(mostWords, later);
    Subsets bits = new Subsets(Integer.SIZE, WORD_BITS);
    long withinOneByte = 1 + Integer.BYTES * (new Subsets(Byte.SIZE, WORD_BITS).count() - 1);
    Pool bytes = new BinaryKeys(seeding).fewBytes(length, length, 1, 1);
    return Pool.of(
        length + "-byte keys with one byte set, or up to " + WORD_BITS + " bits of one word",
        bytes.size() + words * (bits.count() - withinOneByte),
        length,
        sink -> {
          bytes.inputs().accept(sink);
          for (int i = 0; i < words; i++) {
            // From the last word back to the middle one, in even steps.
            int position = length - Integer.BYTES * (1 + i * (later - 1) / Math.max(1, words - 1));
            byte[] key = KeyBuffer.allocate(length);
            bits.forEachWord(
                word -> {
                  if (word >>> (Long.numberOfTrailingZeros(word) & -Byte.SIZE) > 0xff) {
                    KeyBuffer.putWord(key, position, word);
                    sink.accept(key, length, seeding.seed());
                  }
                });
          }
        });
  }

  /**
   * Keys with one or two non-zero bytes, outside a gap of {@code gap} bytes from {@code from} on.
   */
  public Pool bytePairs(int length, int from, int gap) {
    int[] places = IntStream.range(0, length).filter(at -> at < from || at >= from + gap).toArray();
    String outside = gap == 0 ? "" : " outside bytes " + from + " to " + (from + gap - 1);
    return twoBytes(
        length + "-byte keys with at most 2 non-zero bytes" + outside, length, places, 1);
  }

  /**
   * Keys with one non-zero byte, or with two that are whole words apart. Lanes that share a
   * multiplier add the same multiples of it for such bytes, and those may cancel when the lanes are
   * joined.
   */
  public Pool laneBytes(int length) {
    return twoBytes(
        length + "-byte keys with at most 2 non-zero bytes, whole words apart",
        length,
        IntStream.range(0, length).toArray(),
        Long.BYTES);
  }

  /** The second byte is a multiple of {@code step} places after the first. */
  private Pool twoBytes(String name, int length, int[] places, int step) {
    long pairs = IntStream.range(0, places.length).mapToLong(later -> later / step).sum();
    return Pool.of(
        name,
        255L * places.length + 255L * 255 * pairs,
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          for (int first = 0; first < places.length; first++) {
            // The last step leaves the byte zero again.
            while (++key[KeyBuffer.MARGIN + places[first]] != 0) {
              sink.accept(key, length, seeding.seed());
              for (int second = first + step; second < places.length; second += step) {
                while (++key[KeyBuffer.MARGIN + places[second]] != 0) {
                  sink.accept(key, length, seeding.seed());
                }
              }
            }
          }
        });
  }
}
