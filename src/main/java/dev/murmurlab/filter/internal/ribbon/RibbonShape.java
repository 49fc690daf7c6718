package dev.murmurlab.filter.internal.ribbon;

import dev.murmurlab.filter.engine.Geometry;
import dev.murmurlab.filter.engine.WordArray;
import java.nio.ByteBuffer;

/**
 * What a static filter's header says of its words. The first of them give each layer's size.
 *
 * @param layers the number of layers, which is 0 for an empty set
 * @param columns how many result bits the narrow blocks of a layer have; the rest have one more
 * @param narrowShare the share of a layer's blocks that are narrow, in units of 2⁻³¹
 */
public record RibbonShape(int layers, int columns, int words, int narrowShare) implements Geometry {
  /** The letter of a static filter. */
  public static final byte LETTER = 'S';

  /** A hash has 32 result bits, which leaves room for the floor that 64-bit hashes put under it. */
  private static final double LOWEST_RATE = 1e-9;

  private static final int MAX_COLUMNS = 31;

  /** Checks each field's range. */
  public RibbonShape {
    requireRange("number of layers", layers, 0, 255);
    requireRange("number of result bits", columns, 0, MAX_COLUMNS);
    requireRange("number of words", words, 0, WordArray.MAX_WORDS);
    requireRange("share of narrow blocks", narrowShare, 0, Integer.MAX_VALUE);
  }

  /** Reads what {@link #encode} wrote. */
  public static RibbonShape decode(ByteBuffer in) {
    return new RibbonShape(
        Byte.toUnsignedInt(in.get()), Byte.toUnsignedInt(in.get()), in.getInt(), in.getInt());
  }

  @Override
  public byte letter() {
    return LETTER;
  }

  @Override
  public void encode(ByteBuffer out) {
    out.put((byte) layers).put((byte) columns).putInt(words).putInt(narrowShare);
  }

  /** Refuses a rate that no static filter is built for. */
  public static void requireDeliverable(double rate) {
    if (!(rate >= LOWEST_RATE && rate < 1)) {
      throw new IllegalArgumentException(
          "a static filter's false-positive rate must be at least 1e-9 and below 1, not " + rate);
    }
  }

  /** Returns a shape with no layer yet, whose mix of narrow and wide blocks has that rate. */
  static RibbonShape forRate(double rate, int keys) {
    // An absent key also passes if it has a present key's very hash.
    double left = rate - keys * 0x1p-64;
    // left = (1 + narrow share) / 2^(columns + 1), which is how a double is stored.
    int exponent = Math.getExponent(left);
    return new RibbonShape(0, -exponent - 1, 0, (int) ((Math.scalb(left, -exponent) - 1) * 0x1p31));
  }

  static void requireRange(String field, long value, long least, long most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "a static filter's %s is %s to %s, not %s".formatted(field, least, most, value));
    }
  }

  @Override
  public Ribbon open(WordArray stored) {
    return new Ribbon(this, stored);
  }
}
