package dev.murmurlab.testkit;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** jqwik arbitraries for the inputs on which hashes go wrong. All of them shrink. */
public final class HashArbitraries {
  private HashArbitraries() {}

  /**
   * Keys of 0 to 1,025 bytes. Short lengths and those at a block's edge are frequent, and so are
   * tails of bytes from 0x80 up, keys of one repeated byte, and keys with one bit set. A key
   * shrinks towards a shorter one, then towards zeros.
   */
  public static Arbitrary<byte[]> keys() {
    return Arbitraries.fromGenerator(HardKey::draw);
  }

  /**
   * The same keys, repeated or cut to one length. They shrink towards zeros.
   *
   * @throws IllegalArgumentException unless the length is at least 1
   */
  public static Arbitrary<byte[]> keys(int length) {
    if (length < 1) {
      throw new IllegalArgumentException("a key length is at least 1, not " + length);
    }
    return keys()
        .map(
            key -> {
              byte[] sized = new byte[length];
              for (int i = 0; i < length && key.length > 0; i++) {
                sized[i] = key[i % key.length];
              }
              return sized;
            });
  }

  /**
   * Strings of up to 40 code points, which mix every length of UTF-8 sequence with supplementary
   * characters and lone surrogates. A string shrinks towards the first code point of a class.
   */
  public static Arbitrary<String> strings() {
    Arbitrary<Integer> ascii = codePoints(0, 0x7f);
    Arbitrary<Integer> any =
        Arbitraries.oneOf(
            List.of(
                ascii,
                codePoints(0x80, 0x7ff),
                codePoints(0x800, 0xd7ff),
                codePoints(0xe000, 0xffff),
                codePoints(Character.MIN_SUPPLEMENTARY_CODE_POINT, Character.MAX_CODE_POINT),
                codePoints(Character.MIN_HIGH_SURROGATE, Character.MAX_HIGH_SURROGATE),
                codePoints(Character.MIN_LOW_SURROGATE, Character.MAX_LOW_SURROGATE)));
    // Fast paths start on a run of ASCII, and go wrong where they leave it.
    return Arbitraries.oneOf(List.of(any, Arbitraries.oneOf(List.of(ascii, ascii, ascii, any))))
        .array(int[].class)
        .ofMaxSize(40)
        .map(points -> new String(points, 0, points.length));
  }

  /**
   * Seeds: small ones, which may equal a key's length; those with one bit set or one bit clear;
   * 32-bit ones with the sign bit set; and any other. A seed shrinks towards the least of its kind.
   */
  public static Arbitrary<Long> seeds() {
    Arbitrary<Long> oneBit = Arbitraries.integers().between(0, Long.SIZE - 1).map(bit -> 1L << bit);
    return Arbitraries.oneOf(
        List.of(
            Arbitraries.longs().between(0, 64),
            oneBit,
            oneBit.map(seed -> ~seed),
            Arbitraries.longs().between(0x8000_0000L, 0xffff_ffffL),
            Arbitraries.longs()));
  }

  private static Arbitrary<Integer> codePoints(int first, int last) {
    return Arbitraries.integers().between(first, last);
  }
}
