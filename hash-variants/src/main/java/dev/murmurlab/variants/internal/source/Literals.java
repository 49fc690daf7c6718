package dev.murmurlab.variants.internal.source;

import dev.murmurlab.variants.VariantException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people write them in C, Java and TOML. A negative one is its two's complement. */
public final class Literals {
  private static final Pattern NUMBER =
      Pattern.compile("-?(?:0x([0-9a-f]{1,40})|([0-9]{1,40}))(?:u?l{0,2}|ll?u)");

  private static final Pattern NUMERIC = Pattern.compile("[-+]?[0-9][\\w.]*");

  private Literals() {}

  public static boolean looksLikeNumber(String text) {
    return NUMERIC.matcher(text).matches();
  }

  public static long parse(String text, int width) {
    Matcher number = NUMBER.matcher(text.replace("_", "").toLowerCase(Locale.ROOT));
    if (!number.matches()) {
      throw new VariantException(
          SourceText.quote(text) + " is not a whole number, in decimal or as 0x and hex digits");
    }
    String decimal = number.group(2);
    if (decimal != null && decimal.length() > 1 && decimal.startsWith("0")) {
      throw new VariantException(
          SourceText.quote(text)
              + " would be octal in C: drop the leading zero, or write 0x for hex");
    }
    BigInteger value =
        decimal == null ? new BigInteger(number.group(1), 16) : new BigInteger(decimal);
    boolean negative = text.startsWith("-");
    if (negative ? value.negate().bitLength() >= width : value.bitLength() > width) {
      throw new VariantException(SourceText.quote(text) + " does not fit in " + width + " bits");
    }
    return (negative ? -value.longValue() : value.longValue()) & (-1L >>> -width);
  }

  /** Decimal for counts and shifts, hex for what is a pattern of bits. */
  public static String format(long value) {
    return value >= 0 && value < 0x1000 ? Long.toString(value) : "0x" + Long.toHexString(value);
  }
}
