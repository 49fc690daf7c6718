package dev.murmurlab.workbench.internal.pair.family;

import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.every;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.offsets;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.randomKey;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.xor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Few pairs under very many seeds. Each key of a group has one word changed, so n keys try every
 * two of n words.
 */
final class WordFamilies {
  private static final String MASKS = "words that are negated or masked";
  private static final String SIGNS = "the signs of up to four words";
  private static final String TRADES = "words or lanes that trade places";
  private static final String COMPLEMENTS = "two complemented words";

  /** Some libraries take as long to prepare a seed as to hash ten keys. */
  private static final int KEYS_A_SEED = 128;

  private WordFamilies() {}

  static List<PairSet> sets() {
    return List.of(
        new PairSet(MASKS, 2.5, masks(Long.BYTES, every(8, 8, 64))),
        new PairSet(MASKS, 1, masks(Integer.BYTES, 4, 8, 12, 16, 24, 32, 64)),
        new PairSet(MASKS, 1.5, 100_000, 1, masks(Long.BYTES, 96, 128, 192, 272, 528, 1040)),
        new PairSet(SIGNS, 1, signs(24, 32, 48, 64, 96)),
        new PairSet(TRADES, 7, trades(Long.BYTES, every(8, 16, 64))),
        new PairSet(TRADES, 5, trades(Integer.BYTES, 8, 12, 16, 20, 24, 32, 48, 64)),
        new PairSet(TRADES, 14, trades(Long.BYTES, every(8, 72, 128))),
        new PairSet(TRADES, 13, trades(Long.BYTES, 160, 256, 288)),
        new PairSet(TRADES, 3, trades(Long.BYTES, 544, 1056, 2080)),
        new PairSet(TRADES, 2, trades(Long.BYTES, every(1, 9, 136))),
        complements(16, 11),
        complements(24, 3),
        complements(32, 14),
        complements(48, 4),
        complements(64, 8),
        complements(128, 5),
        complements(256, 2));
  }

  static List<PairSet> sets(int length) {
    List<PairSet> sets =
        new ArrayList<>(
            List.of(
                new PairSet(MASKS, 4, masks(Long.BYTES, length)),
                new PairSet(MASKS, 2, masks(Integer.BYTES, length)),
                new PairSet(TRADES, 12, trades(Long.BYTES, length)),
                new PairSet(TRADES, 12, trades(Integer.BYTES, length))));
    if (length > Long.BYTES) {
      sets.add(complements(length, 60));
      sets.add(new PairSet(SIGNS, 2, signs(length)));
    }
    return sets;
  }

  /**
   * XOR with ~1 negates an odd word, whatever was XORed into it before, and a product keeps its
   * value when both factors are negated. A top bit passes through a multiply unchanged.
   */
  private static PairSet.Draw masks(int bytes, int... lengths) {
    long top = 1L << (bytes * Byte.SIZE - 1);
    long lowHalf = (1L << (bytes * Byte.SIZE / 2)) - 1;
    long[] masks = {~0L, ~1L, 1, top, ~top, ~1L ^ top, lowHalf, ~lowHalf};
    return (groups, random) -> {
      for (int length : lengths) {
        // On words that alternate, two complements make the pair of all zeros and all ones.
        byte[] alternating = new byte[length];
        for (int i = 0; i < length; i++) {
          alternating[i] = (byte) -(i / bytes % 2);
        }
        for (byte[] base : List.of(new byte[length], alternating, randomKey(length, random))) {
          List<byte[]> keys = new ArrayList<>(List.of(base));
          for (long mask : masks) {
            byte[] all = base;
            for (int at : offsets(length, bytes, 128)) {
              keys.add(xor(base, at, bytes, mask));
              all = xor(all, at, bytes, mask);
            }
            keys.add(all);
          }
          groups.group(keys);
        }
      }
    };
  }

  /**
   * One random word among zeros. The other words of two lanes are then alike, so moving this one
   * trades the whole lanes, however they are laid out and however many blocks they take.
   */
  private static PairSet.Draw trades(int bytes, int... lengths) {
    return (groups, random) -> {
      for (int length : lengths) {
        long word = random.nextLong();
        groups.group(
            Arrays.stream(offsets(length, bytes, 128))
                .mapToObj(at -> xor(new byte[length], at, bytes, word))
                .toList());
      }
    };
  }

  /**
   * The XOR of a product's halves stays when both factors are complemented, under (3/4)⁶⁴ or 2⁻²⁶·⁵
   * of seeds. That is the mean over base keys, and a fixed one can be far below it, so the bases
   * are random.
   */
  private static PairSet complements(int length, double weight) {
    int[] offsets = offsets(length, Long.BYTES, 128);
    int copies = KEYS_A_SEED / offsets.length;
    return new PairSet(
        COMPLEMENTS,
        weight,
        0,
        copies,
        (groups, random) -> {
          for (int i = 0; i < copies; i++) {
            byte[] base = randomKey(length, random);
            groups.group(
                Arrays.stream(offsets).mapToObj(at -> xor(base, at, Long.BYTES, ~0L)).toList());
          }
        });
  }

  /**
   * A negated factor negates both halves of a product, and where words come in by XOR, the next
   * block can negate them back. Each key has up to two words negated or complemented.
   */
  private static PairSet.Draw signs(int... lengths) {
    return (groups, random) -> {
      for (int length : lengths) {
        List<byte[]> upToOne = new ArrayList<>(List.of(randomKey(length, random)));
        List<byte[]> keys = new ArrayList<>(upToOne);
        for (int at : offsets(length, Long.BYTES, 64)) {
          List<byte[]> earlier = List.copyOf(upToOne);
          for (long mask : new long[] {~0L, ~1L}) {
            upToOne.add(xor(earlier.get(0), at, Long.BYTES, mask));
            earlier.forEach(key -> keys.add(xor(key, at, Long.BYTES, mask)));
          }
        }
        groups.group(keys);
      }
    };
  }
}
