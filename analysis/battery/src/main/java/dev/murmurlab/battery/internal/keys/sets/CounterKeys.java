package dev.murmurlab.battery.internal.keys.sets;

import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Counters in the disguises that Pelle Evensen's test of mixers gives them, as little-endian words.
 *
 * @param width the bits of a word, 32 or 64
 * @param count the words in each pool
 */
public record CounterKeys(int width, int count) {
  /** A pool for each rotation of a counter, whose bits may first be reversed or complemented. */
  public Stream<Pool> rotations(boolean reversed, boolean complemented) {
    String name = (reversed ? "reversed " : "") + (complemented ? "complemented " : "");
    return IntStream.range(0, width)
        .mapToObj(
            rotation ->
                pool(
                    name + "counters rotated right by " + rotation,
                    1,
                    reversed,
                    complemented,
                    rotation));
  }

  /**
   * A pool for each of some odd strides with few bits set, few clear, or a short pattern: those
   * that a generator must not be given if its mixer is weak.
   */
  public Stream<Pool> strides() {
    LongStream nearPowers =
        IntStream.range(2, width).mapToLong(bit -> (1L << bit) + (bit % 2 == 0 ? -1 : 1));
    LongStream patterns = LongStream.of(3, 5, 17, 255, 65_535).map(n -> Long.divideUnsigned(-1, n));
    return LongStream.concat(nearPowers, patterns)
        .map(stride -> stride & Bits.mask(width))
        .mapToObj(
            stride -> pool("multiples of 0x" + Long.toHexString(stride), stride, false, false, 0));
  }

  private Pool pool(
      String name, long stride, boolean reversed, boolean complemented, int rotation) {
    int length = width / Byte.SIZE;
    long mask = Bits.mask(width);
    long flipped = complemented ? mask : 0;
    return Pool.of(
        name,
        count,
        length,
        sink -> {
          byte[] key = KeyBuffer.allocate(length);
          for (int i = 0; i < count; i++) {
            long counter = (i * stride) & mask;
            long word = (reversed ? Long.reverse(counter) >>> -width : counter) ^ flipped;
            KeyBuffer.putWord(key, 0, ((word >>> rotation) | (word << (width - rotation))) & mask);
            sink.accept(key, length, 0);
          }
        });
  }
}
