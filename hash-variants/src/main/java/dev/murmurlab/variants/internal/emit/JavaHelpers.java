package dev.murmurlab.variants.internal.emit;

import com.google.common.collect.ImmutableMap;
import java.util.stream.Collectors;

/** The private methods that generated Java may call. A class gets only those that it does. */
final class JavaHelpers {
  /** A helper comes before those that it calls. */
  private static final ImmutableMap<String, String> WIDE =
      ImmutableMap.of(
          "loadShort",
          """
          // Up to eight bytes, padded with zeros. Where the loads overlap they agree.
          private static long loadShort(byte[] key, int at, int count) {
            if (count >= 4) {
              long high = load32(key, at + count - 4) & 0xffffffffL;
              return (load32(key, at) & 0xffffffffL) | (high << (8 * count - 32));
            }
            if (count == 0) {
              return 0L;
            }
            int middle = count >> 1;
            return (key[at] & 0xffL)
                | ((key[at + middle] & 0xffL) << (8 * middle))
                | ((key[at + count - 1] & 0xffL) << (8 * count - 8));
          }
          """,
          "fold",
          """
          private static long fold(long x, long y) {
            return mulhi(x, y) ^ (x * y);
          }
          """,
          "sfold",
          """
          private static long sfold(long x, long y) {
            return Math.multiplyHigh(x, y) ^ (x * y);
          }
          """,
          "mulhi",
          """
          // The sign corrections are summed while the multiply runs. A constant factor drops one.
          private static long mulhi(long x, long y) {
            return Math.multiplyHigh(x, y) + (((x >> 63) & y) + ((y >> 63) & x));
          }
          """);

  private static final ImmutableMap<String, String> NARROW =
      ImmutableMap.of(
          "loadShort",
          """
          // Up to four bytes, padded with zeros. Where the loads overlap they agree.
          private static int loadShort(byte[] key, int at, int count) {
            if (count == 4) {
              return load32(key, at);
            }
            if (count == 0) {
              return 0;
            }
            int middle = count >> 1;
            return (key[at] & 0xff)
                | ((key[at + middle] & 0xff) << (8 * middle))
                | ((key[at + count - 1] & 0xff) << (8 * count - 8));
          }
          """,
          "fold",
          """
          private static int fold(int x, int y) {
            return mulhi(x, y) ^ (x * y);
          }
          """,
          "sfold",
          """
          private static int sfold(int x, int y) {
            return (int) (((long) x * y) >> 32) ^ (x * y);
          }
          """,
          "mulhi",
          """
          private static int mulhi(int x, int y) {
            return (int) (((x & 0xffffffffL) * (y & 0xffffffffL)) >>> 32);
          }
          """);

  private JavaHelpers() {}

  static String calledBy(String methods, int width) {
    return SourceWriter.helpersCalledBy(methods, width == 64 ? WIDE : NARROW).stream()
        .map(helper -> "\n" + helper.indent(2))
        .collect(Collectors.joining());
  }
}
