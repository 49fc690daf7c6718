package dev.murmurlab.workbench.internal.pair.family;

import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.every;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.offsets;
import static dev.murmurlab.workbench.internal.pair.family.KeyEdits.xor;

import com.google.common.primitives.Ints;
import dev.murmurlab.workbench.internal.pair.scan.KeyGroups;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keys whose words are constants of the hash's own code, which no blind search would meet. */
final class ConstantFamilies {
  /** Some families grow with the square of this. */
  private static final int MOST_COMBINED = 24;

  private static final int WORD = Long.BYTES;

  private final long[] single;
  private final long[] combined;
  private final @Nullable Integer onlyLength;

  private ConstantFamilies(List<Long> constants, @Nullable Integer onlyLength) {
    this.onlyLength = onlyLength;
    single =
        Stream.concat(Stream.of(0L, 1L), constants.stream())
            .flatMapToLong(constant -> LongStream.of(constant, -constant, ~constant))
            .distinct()
            .toArray();
    combined =
        Stream.concat(Stream.of(0L), constants.stream().limit(MOST_COMBINED))
            .mapToLong(Long::longValue)
            .toArray();
  }

  static List<PairSet> sets(List<Long> constants, @Nullable Integer onlyLength) {
    ConstantFamilies of = new ConstantFamilies(constants, onlyLength);
    long squared = (long) of.combined.length * of.combined.length;
    PairSet erasing =
        new PairSet(
            "a word that a constant erases or cancels",
            0.5,
            2_000L * of.single.length,
            1,
            (groups, random) -> of.singleWords(groups));
    return constants.isEmpty()
        ? List.of(erasing)
        : List.of(
            erasing,
            new PairSet(
                "words that trade places, offset by constants",
                0.75,
                900 * squared,
                1,
                (groups, random) -> of.offsetTrades(groups)),
            new PairSet(
                "two bits, in lanes that constants make equal",
                0.75,
                600 * squared,
                1,
                (groups, random) -> of.equalLanes(groups)));
  }

  /**
   * A word that zeroes a factor hides a change to another word. A word that is a multiplier cancels
   * a change by one to the word before.
   */
  private void singleWords(KeyGroups.Builder groups) {
    singleWords(groups, WORD, 16, 32, 64, 144);
    singleWords(groups, Integer.BYTES, 8, 16, 32);
  }

  private void singleWords(KeyGroups.Builder groups, int bytes, int... lengths) {
    for (int length : lengths(lengths)) {
      List<byte[]> keys = new ArrayList<>();
      int[] offsets = offsets(length, bytes, 128);
      for (long constant : single) {
        for (int at : offsets) {
          byte[] base = xor(new byte[length], at, bytes, constant);
          keys.add(base);
          for (int other : offsets) {
            keys.add(xor(base, other, 1, 2));
          }
        }
      }
      groups.group(keys);
    }
  }

  /**
   * Where two words meet the seed with different constants, they trade places by taking on the
   * difference. Two such keys with different words set make a trade of two lanes.
   */
  private void offsetTrades(KeyGroups.Builder groups) {
    for (int length : lengths(16, 32, 48, 64, 80, 128)) {
      byte[] zeros = new byte[length];
      List<byte[]> keys = new ArrayList<>(List.of(zeros));
      forTwoWords(
          length,
          (at, other, a, b) -> {
            keys.add(xor(xor(zeros, at, WORD, a - b), other, WORD, b - a));
            if (a < b) {
              keys.add(xor(xor(zeros, at, WORD, a ^ b), other, WORD, a ^ b));
            }
          });
      groups.group(keys);
    }
  }

  /** Two lanes with equal factors cancel, and go on doing so when both change alike. */
  private void equalLanes(KeyGroups.Builder groups) {
    for (int length : lengths(32, 48, 64)) {
      int[] offsets = every(WORD, 0, length - WORD);
      forTwoWords(
          length,
          (at, other, a, b) -> {
            byte[] base = xor(xor(new byte[length], at, WORD, a), other, WORD, b);
            List<byte[]> keys = new ArrayList<>();
            for (int flipped : offsets) {
              keys.add(xor(base, flipped, 1, 1));
            }
            groups.group(keys);
          });
    }
  }

  /** These lengths, or a hash's only one if it costs no more than they do. */
  private int[] lengths(int... usual) {
    return onlyLength == null
        ? usual
        : IntStream.of(onlyLength).filter(length -> length <= Ints.max(usual)).toArray();
  }

  private interface TwoWords {
    void hold(int at, int other, long first, long second);
  }

  private void forTwoWords(int length, TwoWords action) {
    for (int at = 0; at < length; at += WORD) {
      for (int other = at + WORD; other < length; other += WORD) {
        for (long first : combined) {
          for (long second : combined) {
            action.hold(at, other, first, second);
          }
        }
      }
    }
  }
}
