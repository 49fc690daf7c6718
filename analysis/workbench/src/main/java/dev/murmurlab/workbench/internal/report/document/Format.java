package dev.murmurlab.workbench.internal.report.document;

import static java.util.Locale.ROOT;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How reports spell numbers, names and awkward characters, in any locale. */
public final class Format {
  /** Spreadsheets and JavaScript keep a whole number exactly only below about this size. */
  private static final long EXACT_IN_A_DOUBLE = 1_000_000_000_000_000L;

  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\\t\\n]]");

  private Format() {}

  public static String count(long count) {
    return String.format(ROOT, "%,d", count);
  }

  /** A count with its noun, as in "1 hash" and "2 hashes". */
  public static String count(long count, String one, String many) {
    return count(count) + " " + (count == 1 ? one : many);
  }

  /** Such as "a, b and c". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** A whole number in full, and any other to three significant digits. */
  public static String number(double value) {
    return number(value, 3);
  }

  public static String number(double value, int digits) {
    double size = Math.abs(value);
    if (size < EXACT_IN_A_DOUBLE && (value == Math.rint(value) || size >= Math.pow(10, digits))) {
      return count(Math.round(value));
    }
    if (size < 1e-4 || size >= EXACT_IN_A_DOUBLE) {
      return String.format(ROOT, "%." + (digits - 1) + "e", value)
          .replaceFirst("\\.?0*e\\+?(-?)0*", "e$1");
    }
    // A rate of 0.9999 must not read as 1.
    int nines = size < 1 ? (int) Math.ceil(-Math.log10(1 - size) - 1e-9) : 0;
    MathContext precision = new MathContext(Math.max(digits, nines));
    return BigDecimal.valueOf(value).round(precision).toPlainString();
  }

  /** An effect size, from 0 to 1. */
  public static String effect(double effect) {
    return effect < 0.1 ? number(effect, 2) : fixed(effect, 2);
  }

  public static String fixed(double value, int decimals) {
    return String.format(ROOT, "%,." + decimals + "f", value);
  }

  /** Nanoseconds to three digits, which is what their noise allows. */
  public static String nanos(double nanos) {
    double rounded = BigDecimal.valueOf(nanos).round(new MathContext(3)).doubleValue();
    return fixed(rounded, rounded < 10 ? 2 : rounded < 100 ? 1 : 0);
  }

  public static String duration(double seconds) {
    long whole = Math.round(seconds);
    return whole < 120 ? number(seconds) + " s" : whole / 60 + " min " + whole % 60 + " s";
  }

  /** A seed in a form that {@code --seed} reads and that no spreadsheet rounds. */
  public static String seed(long seed) {
    return seed >= 0 && seed < EXACT_IN_A_DOUBLE
        ? Long.toString(seed)
        : "0x" + Long.toHexString(seed);
  }

  /** A constant as results.json spells it. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(ROOT);
  }

  /** The text with a Java escape for each character that XML forbids or that has no picture. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text.replace("\r\n", "\n"))
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    String.format(ROOT, "\\u%04x", (int) match.group().charAt(0))));
  }
}
