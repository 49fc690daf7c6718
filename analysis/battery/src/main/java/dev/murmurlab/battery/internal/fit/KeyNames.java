package dev.murmurlab.battery.internal.fit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/** What a fit calls a key, unless its user knows better. */
public final class KeyNames {
  private static final int LONGEST_SHOWN = 64;

  private KeyNames() {}

  /** The key's text in quotes if it is printable UTF-8, and otherwise its hex. */
  public static String of(byte[] key) {
    String text = new String(key, UTF_8);
    return text.chars().anyMatch(c -> c == 0xfffd || Character.isISOControl(c))
        ? "hex " + shortened(HexFormat.of().formatHex(key))
        : '"' + shortened(text) + '"';
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_SHOWN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "…";
  }
}
