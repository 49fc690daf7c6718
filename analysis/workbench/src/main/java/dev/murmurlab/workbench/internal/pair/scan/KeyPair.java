package dev.murmurlab.workbench.internal.pair.scan;

import java.io.Serializable;
import java.util.HexFormat;

/** Two keys, in lower-case hex. */
public record KeyPair(String first, String second) implements Serializable {
  /** The pair of two keys' bytes. */
  public static KeyPair of(byte[] first, byte[] second) {
    return new KeyPair(HexFormat.of().formatHex(first), HexFormat.of().formatHex(second));
  }

  /** A copy of the first key. */
  public byte[] firstBytes() {
    return HexFormat.of().parseHex(first);
  }

  /** A copy of the second key. */
  public byte[] secondBytes() {
    return HexFormat.of().parseHex(second);
  }

  /** The calls that hashing both keys counts as. */
  public double cost() {
    return KeyGroups.costOf(first.length() / 2) + KeyGroups.costOf(second.length() / 2);
  }

  /** How much a reader has to look at. */
  public long nonZeroDigits() {
    return (first + second).chars().filter(digit -> digit != '0').count();
  }

  /** The lengths, and which four-byte words differ. Pairs with one cause tend to share it. */
  public String shape() {
    StringBuilder shape = new StringBuilder(first.length() + "/" + second.length());
    int common = Math.min(first.length(), second.length());
    int digits = 2 * Integer.BYTES;
    for (int at = 0; at < common; at += digits) {
      if (!first.regionMatches(at, second, at, Math.min(digits, common - at))) {
        shape.append(' ').append(at);
      }
    }
    return shape.toString();
  }
}
