package dev.murmurlab.battery.internal.words;

import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;

/** Puts numbers and keys into words, the same in every locale. */
public final class Phrases {
  private static final int LONGEST_SHOWN = 64;

  private Phrases() {}

  /** Formats as {@link String#format} does. */
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** An expected count, which may be far below one. */
  public static String mean(double value) {
    return value >= 100 ? format("%,.0f", value) : format("%.3g", value);
  }

  /** A key as quoted text if it is printable ASCII and otherwise in hex, with its seed. */
  public static String input(byte[] buffer, int offset, int length, long seed) {
    return format("%s under seed 0x%x", key(buffer, offset, length), seed);
  }

  static String input(HashInput input) {
    return input(input.buffer(), KeyBuffer.MARGIN, input.length(), input.seed());
  }

  private static String key(byte[] buffer, int offset, int length) {
    if (length == 0) {
      return "the empty key";
    }
    boolean printable = true;
    for (int i = offset; i < offset + length; i++) {
      printable &= buffer[i] >= ' ' && buffer[i] <= '~' && buffer[i] != '"';
    }
    if (length > LONGEST_SHOWN) {
      return longKey(buffer, offset, length);
    }
    return printable
        ? '"' + new String(buffer, offset, length, StandardCharsets.US_ASCII) + '"'
        : "hex " + HexFormat.of().formatHex(buffer, offset, offset + length);
  }

  /** Long keys are mostly one byte with a few exceptions, which describes them in full. */
  private static String longKey(byte[] buffer, int offset, int length) {
    int[] counts = new int[256];
    int usual = 0;
    for (int i = offset; i < offset + length; i++) {
      int value = buffer[i] & 0xff;
      usual = ++counts[value] > counts[usual] ? value : usual;
    }
    if (length - counts[usual] > LONGEST_SHOWN / 2) {
      int end = offset + length;
      return format(
          "%d bytes, hex %s...%s",
          length,
          HexFormat.of().formatHex(buffer, offset, offset + 16),
          HexFormat.of().formatHex(buffer, end - 16, end));
    }
    StringBuilder text = new StringBuilder(format("%d bytes of hex %02x", length, usual));
    String joint = " but for ";
    for (int i = 0; i < length; i++) {
      if ((buffer[offset + i] & 0xff) != usual) {
        text.append(format("%s[%d]=%02x", joint, i, buffer[offset + i]));
        joint = " ";
      }
    }
    return text.toString();
  }
}
