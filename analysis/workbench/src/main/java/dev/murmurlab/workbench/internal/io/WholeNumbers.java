package dev.murmurlab.workbench.internal.io;

import com.google.common.primitives.Longs;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whole numbers as users type them. */
public final class WholeNumbers {
  private static final Pattern NUMBER =
      Pattern.compile("([+-]?)(?:0[xX](\\p{XDigit}{1,32})|(\\d{1,32}))");

  private WholeNumbers() {}

  /** Reads a number that keeps its value as a {@code long}. */
  public static long parseSigned(String text) {
    long value = parse(text);
    if (value < 0 && !text.strip().startsWith("-")) {
      throw new InputException(
          MessageText.quote(text) + " is too large: the limit is " + Long.MAX_VALUE);
    }
    return value;
  }

  /** Reads a signed or unsigned 64-bit number, in decimal or {@code 0x} hex. */
  public static long parse(String text) {
    // A key file may have millions, nearly all of them plain.
    Long plain = Longs.tryParse(text);
    if (plain != null) {
      return plain;
    }
    Matcher number = NUMBER.matcher(text.strip().replace("_", ""));
    if (number.matches()) {
      BigInteger value =
          number.group(2) != null
              ? new BigInteger(number.group(1) + number.group(2), 16)
              : new BigInteger(number.group(1) + number.group(3));
      if (value.bitLength() <= (value.signum() < 0 ? Long.SIZE - 1 : Long.SIZE)) {
        return value.longValue();
      }
    }
    throw new InputException(
        MessageText.quote(text)
            + " is not a whole number of at most 64 bits, in decimal or 0x hex");
  }
}
