package dev.murmurlab.workbench.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** How a line of a key file stands for a key's bytes. */
public enum KeyFormat {
  /** The line's UTF-8 bytes. */
  TEXT,
  /** Two hex digits a byte, in either case, with an optional {@code 0x} and spaces. */
  HEX,
  /** A 64-bit number, which stands for its eight little-endian bytes. */
  LONG;

  /** The key that a line stands for. */
  public byte[] parse(String line) {
    return switch (this) {
      case TEXT -> text(line);
      case HEX -> hex(line);
      case LONG ->
          ByteBuffer.allocate(Long.BYTES)
              .order(ByteOrder.LITTLE_ENDIAN)
              .putLong(WholeNumbers.parse(line))
              .array();
    };
  }

  /** Whether a line holds no key. Spaces are a key in text, and padding in the other forms. */
  boolean isEmpty(String line) {
    return this == TEXT ? line.isEmpty() : line.isBlank();
  }

  private static byte[] text(String line) {
    if (line.indexOf('\0') >= 0) {
      throw new InputException(
          "a text key may not hold a NUL character; name the charset with --encoding (such as"
              + " UTF-16LE), or give binary keys with --key-format hex");
    }
    return line.getBytes(UTF_8);
  }

  private static byte[] hex(String line) {
    String digits = CharMatcher.whitespace().removeFrom(line);
    int start = digits.regionMatches(true, 0, "0x", 0, 2) ? 2 : 0;
    try {
      return HexFormat.of().parseHex(digits.substring(start));
    } catch (IllegalArgumentException e) {
      throw new InputException(
          MessageText.quote(line) + " is not hex: a key has two hex digits a byte", e);
    }
  }
}
