package dev.murmurlab.battery.internal.keys.sets;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.KeyConsumer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Pools in which the seed varies, alone or together with the key. */
public record SeededKeys(Seeding seeding) {
  /** One random key under every seed with at most b bits set, for the largest b in the budget. */
  public Pool sparseSeeds(int length, int budget) {
    Subsets seeds = Subsets.within(seeding.seedWidth(), budget);
    return Pool.of(
        "one " + length + "-byte key under seeds with at most " + seeds.most() + " bits set",
        seeds.count(),
        length,
        sink -> {
          byte[] key = randomKey(length);
          seeds.forEachWord(seed -> sink.accept(key, length, seed));
        });
  }

  /** One random key under the seeds that are zero but for some bits at each end. */
  public Pool endSeeds(int length, int budget) {
    int bits = Math.min(seeding.seedWidth(), Bits.log2(budget));
    int low = (bits + 1) / 2;
    int highShift = seeding.seedWidth() - (bits - low);
    return Pool.of(
        "one " + length + "-byte key under seeds that count at both ends",
        1L << bits,
        length,
        sink -> {
          byte[] key = randomKey(length);
          for (long i = 0; i < 1L << bits; i++) {
            sink.accept(key, length, (i & Bits.mask(low)) | (i >>> low << highShift));
          }
        });
  }

  /** Zero keys of every length, under sparse seeds and their complements. */
  public Pool zeroes(int longest, int seedBits) {
    long[] seeds =
        Arrays.stream(sparse(seedBits))
            .flatMap(seed -> LongStream.of(seed, seed ^ seeding.seedMask()))
            .distinct()
            .toArray();
    return table(
        Pool.of(
            "zero keys up to " + longest + " bytes under sparse seeds and their complements",
            (longest + 1L) * seeds.length,
            longest / 2,
            sink -> {
              byte[] key = KeyBuffer.allocate(longest);
              for (int length = 0; length <= longest; length++) {
                underEach(sink, key, length, seeds);
              }
            }),
        seeds.length);
  }

  /** The first integers, at each of some lengths, under the first seeds. */
  public Pool small(int shortest, int longest, int keys, int seedCount) {
    long[] seeds =
        LongStream.range(0, seedCount).filter(s -> s == (s & seeding.seedMask())).toArray();
    return table(
        Pool.of(
            "small " + BinaryKeys.lengths(shortest, longest) + " integers under small seeds",
            (longest - shortest + 1L) * keys * seeds.length,
            longest,
            sink -> {
              byte[] key = KeyBuffer.allocate(longest);
              for (int length = shortest; length <= longest; length++) {
                for (int value = 0; value < keys; value++) {
                  KeyBuffer.putWord(key, 0, value);
                  underEach(sink, key, length, seeds);
                }
              }
            }),
        seeds.length);
  }

  /**
   * Keys that are zero but for one or two bits within four bytes, under sparse seeds. A hash that
   * merely XORs or adds its seed into some word of the key collides here.
   */
  public Pool sparseWords(int shortest, int longest, int keyBits, int seedBits) {
    long[] seeds = sparse(seedBits);
    long keys = 0;
    for (int length = shortest; length <= longest; length++) {
      for (int first = 0; first < 8 * length; first++) {
        keys += partnersEnd(first, length, keyBits) - first;
      }
    }
    return Pool.of(
        "sparse words in " + BinaryKeys.lengths(shortest, longest) + " keys under sparse seeds",
        keys * seeds.length,
        longest,
        sink -> {
          byte[] key = KeyBuffer.allocate(longest);
          for (int length = shortest; length <= longest; length++) {
            for (int first = 0; first < 8 * length; first++) {
              KeyBuffer.flip(key, first);
              underEach(sink, key, length, seeds);
              for (int second = first + 1; second < partnersEnd(first, length, keyBits); second++) {
                KeyBuffer.flip(key, second);
                underEach(sink, key, length, seeds);
                KeyBuffer.flip(key, second);
              }
              KeyBuffer.flip(key, first);
            }
          }
        });
  }

  private static int partnersEnd(int first, int length, int keyBits) {
    return keyBits == 1 ? first + 1 : 8 * Math.min(length, first / 8 + Integer.BYTES);
  }

  /** A word with one or two bits set at one offset of 9- to 31-byte keys, under sparse seeds. */
  public Pool sparseWordAt(int offset, int seedBits) {
    long[] seeds = sparse(seedBits);
    long[] words = new Subsets(Integer.SIZE, 2).words();
    int shortest = 9;
    int longest = 31;
    return Pool.of(
        "a sparse word at offset " + offset + " of keys of each length under sparse seeds",
        (longest - shortest + 1L) * words.length * seeds.length,
        longest,
        sink -> {
          byte[] key = KeyBuffer.allocate(longest);
          for (int length = shortest; length <= longest; length++) {
            for (long word : words) {
              KeyBuffer.putWord(key, offset, word);
              underEach(sink, key, length, seeds);
            }
          }
        });
  }

  private long[] sparse(int seedBits) {
    return new Subsets(seeding.seedWidth(), seedBits).words();
  }

  private byte[] randomKey(int length) {
    byte[] key = KeyBuffer.allocate(length);
    KeyBuffer.putRandom(key, 0, length, seeding.salt());
    return key;
  }

  private static void underEach(KeyConsumer sink, byte[] key, int length, long[] seeds) {
    for (long seed : seeds) {
      sink.accept(key, length, seed);
    }
  }

  /** Neighbours share a key and differ in the seed; across rows it is the other way round. */
  private static Pool table(Pool pool, int seeds) {
    return pool.viewedAs(PoolView.HASHES, PoolView.NEIGHBOURS, PoolView.acrossRows(seeds));
  }
}
