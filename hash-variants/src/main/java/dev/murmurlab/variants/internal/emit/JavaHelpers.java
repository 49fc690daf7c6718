package dev.murmurlab.variants.internal.emit;

import com.google.common.collect.ImmutableMap;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import java.util.LinkedHashMap;
import java.util.Map;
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
            return (x * y) ^ mulhi(x, y);
          }
          """,
          "sfold",
          """
          // In this order a chain of folds measured about a tenth faster than in the other.
          private static long sfold(long x, long y) {
            return (x * y) ^ Math.multiplyHigh(x, y);
          }
          """,
          "mulhi",
          """
          // The sign corrections are summed while the multiply runs. A constant factor drops one.
          private static long mulhi(long x, long y) {
            return Math.multiplyHigh(x, y) + (((x >> 63) & y) + ((y >> 63) & x));
          }
          """);

  /** For a hash that multiplies the key so. One that only prepares its seed stays plain. */
  private static final String MULHI_OF_ANY_JAVA =
      """
      // Before Java 18 the signed product is corrected, by terms summed while the multiply runs.
      private static long mulhi(long x, long y) {
        return HIGH_IS_UNSIGNED
            ? highHalf(x, y)
            : Math.multiplyHigh(x, y) + (((x >> 63) & y) + ((y >> 63) & x));
      }
      """;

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
            return smulhi(x, y) ^ (x * y);
          }
          """,
          "smulhi",
          """
          private static int smulhi(int x, int y) {
            return (int) (((long) x * y) >> 32);
          }
          """,
          "mulhi",
          """
          private static int mulhi(int x, int y) {
            return (int) (((x & 0xffffffffL) * (y & 0xffffffffL)) >>> 32);
          }
          """);

  /** These come first, with WORD for a word's type and BYTES and BITS for its size. */
  private static final ImmutableMap<String, String> EITHER =
      ImmutableMap.of(
          "loadPadded",
          """
          // The bytes from any offset, with zeros for those outside the key.
          private static WORD loadPadded(byte[] key, int offset, int length, WORD from, int count) {
            if (from <= -count || from >= length) {
              return 0;
            }
            int before = Math.max(0, -(int) from);
            int start = (int) from + before;
            return loadShort(key, offset + start, Math.min(count - before, length - start))
                << (8 * before);
          }
          """,
          "loadBack",
          """
          // A word of which only `left` bytes may be in the key: it starts early by the others.
          private static WORD loadBack(byte[] key, int at, int left) {
            int gap = Math.max(0, BYTES - left);
            return loadBITS(key, at - gap) >>> (8 * gap);
          }
          """,
          "load16",
          """
          private static int load16(byte[] key, int at) {
            return (key[at] & 0xff) | (key[at + 1] << 8);
          }
          """,
          "below",
          """
          private static boolean below(WORD x, WORD y) {
            return x + LEAST < y + LEAST;
          }
          """);

  private JavaHelpers() {}

  static String calledBy(String methods, Program program) {
    int width = program.width();
    boolean wide = width == 64;
    Map<String, String> helpers = new LinkedHashMap<>(EITHER);
    helpers.replaceAll(
        (name, source) ->
            source
                .replace("(int) from", wide ? "(int) from" : "from")
                .replace("WORD", wide ? "long" : "int")
                .replace("LEAST", wide ? "Long.MIN_VALUE" : "Integer.MIN_VALUE")
                .replace("BYTES", Integer.toString(width / Byte.SIZE))
                .replace("BITS", Integer.toString(width)));
    helpers.putAll(wide ? WIDE : NARROW);
    if (wide && hasUnsignedProductAfterStart(program)) {
      helpers.put("mulhi", MULHI_OF_ANY_JAVA);
    }
    return SourceWriter.helpersCalledBy(methods, helpers).stream()
        .map(helper -> "\n" + helper.indent(2))
        .collect(Collectors.joining());
  }

  private static boolean hasUnsignedProductAfterStart(Program program) {
    return program
        .block()
        .then(program.tail())
        .then(program.finish())
        .parts()
        .anyMatch(
            part ->
                part instanceof Operation product
                    && (product.operator() == Operator.FOLD
                        || product.operator() == Operator.MULTIPLY_HIGH));
  }
}
