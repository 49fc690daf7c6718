package dev.murmurlab.workbench.internal.pair.family;

import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.bases;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.every;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.flip;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.randomKey;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.xor;

import dev.murmurlab.workbench.internal.pair.scan.KeyGroups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Very many pairs under few seeds. They find a byte that is ignored, a change that a later block
 * cancels, and a length that is lost.
 */
final class BitFamilies {
  private static final int[] LONGER = {
    40, 48, 56, 63, 64, 65, 80, 96, 112, 128, 129, 192, 256, 272
  };

  /** So many keys hold about eight collisions of 32 bits under each seed. */
  private static final int RANDOM_KEYS = 1 << 18;

  private static final int LONGEST_WITH_ALL_PAIRS_OF_BITS = 64;

  private BitFamilies() {}

  static List<PairSet> sets() {
    return List.of(
        new PairSet("one or two bits", 2, oneBit(every(1, 1, 32))),
        new PairSet("one or two bits", 1.5, 200_000, 1, oneBit(LONGER)),
        new PairSet("up to four bits", 0.5, 50_000, 1, twoBits(2, 3, 4, 8, 12, 16)),
        new PairSet("up to four bits", 1, 700_000, 1, twoBits(24, 32, 64)),
        new PairSet("their length", 0.5, BitFamilies::lengths),
        new PairSet("all bytes, at random", 0.5, 2L * RANDOM_KEYS, 1, atRandom(8, 16)));
  }

  static List<PairSet> sets(int length) {
    PairSet oneBit = new PairSet("one or two bits", 4, oneBit(length));
    return length > LONGEST_WITH_ALL_PAIRS_OF_BITS
        ? List.of(oneBit)
        : List.of(
            oneBit,
            new PairSet("up to four bits", 2, 128L * length * length, 1, twoBits(length)),
            new PairSet("all bytes, at random", 1, RANDOM_KEYS, 1, atRandom(length)));
  }

  private static PairSet.Draw oneBit(int... lengths) {
    return (groups, random) -> {
      for (int length : lengths) {
        for (byte[] base : bases(length, random)) {
          groups.group(withFlips(base, length * Byte.SIZE));
        }
      }
    };
  }

  private static PairSet.Draw twoBits(int... lengths) {
    return (groups, random) -> {
      for (int length : lengths) {
        for (byte[] base : List.of(new byte[length], randomKey(length, random))) {
          List<byte[]> keys = new ArrayList<>(List.of(base));
          for (int bit = 0; bit < length * Byte.SIZE; bit++) {
            keys.addAll(withFlips(flip(base, bit), bit));
          }
          groups.group(keys);
        }
      }
    };
  }

  /** The key, and the key with each of its first bits flipped. */
  private static List<byte[]> withFlips(byte[] key, int bits) {
    List<byte[]> keys = new ArrayList<>(List.of(key));
    for (int bit = 0; bit < bits; bit++) {
      keys.add(flip(key, bit));
    }
    return keys;
  }

  /** Prefixes, padded keys, and keys with a word that would cancel a length mixed in beside it. */
  private static void lengths(KeyGroups.Builder groups, SplittableRandom random) {
    List<byte[]> keys = new ArrayList<>();
    List<byte[]> bases = new ArrayList<>(bases(160, random));
    bases.add(Arrays.copyOf(randomKey(3, random), 160));
    for (int length = 0; length <= 160; length++) {
      for (byte[] base : bases) {
        keys.add(Arrays.copyOf(base, length));
      }
    }
    for (int length = 1; length <= 40; length++) {
      for (int at : new int[] {0, 4, 8, 16, 24, length - 16, length - 8, length - 4, length - 1}) {
        if (at >= 0) {
          keys.add(xor(new byte[length], at, 1, length));
          keys.add(xor(new byte[length], at, 1, 40 - length));
        }
      }
    }
    groups.group(keys);
  }

  /** Where a state is narrow, keys that collide under one seed may do so under many. */
  private static PairSet.Draw atRandom(int... lengths) {
    return (groups, random) -> {
      for (int length : lengths) {
        groups.group(Stream.generate(() -> randomKey(length, random)).limit(RANDOM_KEYS).toList());
      }
    };
  }
}
