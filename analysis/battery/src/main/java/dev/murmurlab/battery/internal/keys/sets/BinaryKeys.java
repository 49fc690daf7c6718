package dev.murmurlab.battery.internal.keys.sets;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import java.nio.ByteOrder;

/** Pools of binary keys under one seed. */
public record BinaryKeys(Seeding seeding) {
  /** The integers from zero, of which the length must hold {@code count}. */
  public Pool counters(int length, ByteOrder order, int count) {
    boolean little = order.equals(ByteOrder.LITTLE_ENDIAN);
    return Pool.of(
        length + "-byte " + (little ? "little" : "big") + "-endian counters",
        count,
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          for (long i = 0; i < count; i++) {
            KeyBuffer.putWord(
                key, little ? 0 : length - Long.BYTES, little ? i : Long.reverseBytes(i));
            sink.accept(key, length, seeding.seed());
          }
        });
  }

  /** Distinct random keys, of which the length must hold {@code count}. */
  public Pool random(int length, int count) {
    return Pool.of(
            "random " + length + "-byte keys",
            count,
            length,
            sink -> {
              byte[] key = KeyBuffer.allocate(length);
              for (int i = 0; i < count; i++) {
                long head = Bits.shuffle(i, 8 * Math.min(length, Long.BYTES), seeding.salt());
                KeyBuffer.putWord(key, 0, head);
                KeyBuffer.putRandom(key, Long.BYTES, length - Long.BYTES, head);
                sink.accept(key, length, seeding.seed());
              }
            })
        .viewedAs(PoolView.HASHES);
  }

  /** Every key of a length with at most b bits set, for the largest b that the budget allows. */
  public Pool sparse(int length, int budget) {
    return sparse(length, 1, "bits", budget);
  }

  /** The same with only the top bits of 4-byte words, which reaches further in long keys. */
  public Pool sparseTopBits(int length, int budget) {
    return sparse(length, Integer.SIZE, "top bits of words", budget);
  }

  private Pool sparse(int length, int step, String what, int budget) {
    Subsets subsets = Subsets.within(8 * length / step, budget);
    return Pool.of(
        length + "-byte keys with at most " + subsets.most() + " " + what + " set",
        subsets.count(),
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          subsets.forEach(
              place -> KeyBuffer.flip(key, place * step + step - 1),
              () -> sink.accept(key, length, seeding.seed()));
        });
  }

  /** Keys with one to {@code most} (1 or 2) non-zero bytes, each a multiple of {@code step}. */
  public Pool fewBytes(int shortest, int longest, int most, int step) {
    long values = 255 / step;
    long size = 0;
    for (long length = shortest; length <= longest; length++) {
      size += length * values + (most - 1) * length * (length - 1) / 2 * values * values;
    }
    return Pool.of(
        lengths(shortest, longest) + " keys with at most " + most + " non-zero bytes",
        size,
        longest,
        sink -> {
          byte[] key = KeyBuffer.allocate(longest);
          for (int length = shortest; length <= longest; length++) {
            setBytes(sink, key, length, 0, most, step);
          }
        });
  }

  private void setBytes(KeyConsumer sink, byte[] key, int length, int from, int left, int step) {
    for (int position = from; position < length; position++) {
      for (int value = step; value < 256; value += step) {
        key[MARGIN + position] = (byte) value;
        sink.accept(key, length, seeding.seed());
        if (left > 1) {
          setBytes(sink, key, length, position + 1, left - 1, step);
        }
      }
      key[MARGIN + position] = 0;
    }
  }

  /** Zero keys of every length below {@code count}. */
  public Pool zeroes(int count) {
    return Pool.of(
        lengths(0, count - 1) + " zero keys",
        count,
        count / 2,
        sink -> {
          byte[] key = KeyBuffer.allocate(count);
          for (int length = 0; length < count; length++) {
            sink.accept(key, length, seeding.seed());
          }
        });
  }

  /** Random words of 3 to 8 bytes, each repeated. */
  public Pool cyclic(int word, int cycles, int count) {
    int length = word * cycles;
    return Pool.of(
        word + "-byte words repeated " + cycles + " times",
        count,
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          for (int i = 0; i < count; i++) {
            long value = Bits.shuffle(i, 8 * word, seeding.salt() + cycles);
            for (int position = 0; position < length; position += word) {
              KeyBuffer.putWord(key, position, value);
            }
            sink.accept(key, length, seeding.seed());
          }
        });
  }

  /**
   * Every sequence of blocks, up to as many as the budget allows. A block is a number that is zero
   * but for its low {@code lowBits} bits or its high {@code highBits} bits.
   */
  public Pool blocks(int block, ByteOrder order, int lowBits, int highBits, int budget) {
    boolean little = order.equals(ByteOrder.LITTLE_ENDIAN);
    byte[][] kinds = new byte[(1 << lowBits) + (1 << highBits) - 1][block];
    for (int low = 1; low < 1 << lowBits; low++) {
      kinds[low][little ? 0 : block - 1] = (byte) low;
    }
    for (int high = 1; high < 1 << highBits; high++) {
      kinds[kinds.length - high][little ? block - 1 : 0] = (byte) (high << (8 - highBits));
    }
    long size = 0;
    int most = 0;
    for (long sequences = kinds.length; size + sequences <= budget; sequences *= kinds.length) {
      size += sequences;
      most++;
    }
    int longest = most * block;
    String what = block + "-byte " + (little ? "" : "big-endian ") + "blocks";
    return Pool.of(
        "up to " + most + " " + what + " with " + lowBits + " low or " + highBits + " high bits",
        size,
        longest,
        sink -> appendBlocks(sink, KeyBuffer.allocate(longest), kinds, 0, longest));
  }

  private void appendBlocks(KeyConsumer sink, byte[] key, byte[][] kinds, int from, int longest) {
    for (byte[] kind : kinds) {
      int to = from + kind.length;
      System.arraycopy(kind, 0, key, MARGIN + from, kind.length);
      sink.accept(key, to, seeding.seed());
      if (to < longest) {
        appendBlocks(sink, key, kinds, to, longest);
      }
    }
  }

  /** Pairs of random inputs that differ in one given bit of the key or of the seed. */
  public static Pool differences(FlipBases bases, int bit, int wish) {
    int pairs = Math.min(wish, bases.capacity());
    int length = bases.length();
    return Pool.of(
            "flips of " + bases.describe(bit),
            2L * pairs,
            length,
            sink -> {
              byte[] key = KeyBuffer.allocate(length);
              long[] seed = {0};
              for (int i = 0; i < pairs; i++) {
                bases.fill(i, 1, key, seed);
                sink.accept(key, length, seed[0]);
                bases.flip(bit, 1, key, seed);
                sink.accept(key, length, seed[0]);
              }
            })
        .viewedAs(PoolView.PAIRS);
  }

  /** Keys that were given and not generated. */
  public Pool stored(StoredKeys keys) {
    return Pool.of(
        "the user's keys",
        keys.size(),
        keys.size() == 0 ? 0 : keys.length(0),
        sink -> {
          byte[] buffer = KeyBuffer.allocate(keys.longest());
          for (int i = 0; i < keys.size(); i++) {
            keys.copy(i, buffer);
            sink.accept(buffer, keys.length(i), seeding.seed());
          }
        });
  }

  static String lengths(int shortest, int longest) {
    return (shortest == longest ? "" : shortest + "- to ") + longest + "-byte";
  }
}
