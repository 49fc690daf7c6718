package dev.murmurlab.workbench.internal.sweep;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * One thing to vary, as {@code --vary} gives it.
 *
 * @param name a parameter, {@code stride}, {@code tail_mode} or {@code hash-seed}
 * @param values its values, as typed
 */
public record Variation(String name, List<String> values) {
  static final String HASH_SEED = "hash-seed";

  /** A comma, unless it is within a mixer's brackets. */
  private static final Splitter ITEMS =
      Splitter.onPattern(",(?![^\\[]*\\])").trimResults().omitEmptyStrings();

  private static final Pattern SHIFTS = Pattern.compile("\\b\\d{1,2}\\s*\\.\\.\\s*\\d{1,2}\\b");
  private static final Pattern HEX = Pattern.compile("0[xX](\\p{XDigit}+)");

  /** Reads {@code NAME=VALUES}: a list with commas, of which any item may be a range. */
  public static Variation parse(String text) {
    List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(text);
    if (sides.size() < 2 || sides.get(0).isEmpty()) {
      throw new InputException(
          MessageText.quote(text) + " is not NAME=VALUES, such as r=1..63 or finalizer=fmix64,mx3");
    }
    Set<String> values = new LinkedHashSet<>();
    for (String item : ITEMS.split(sides.get(1))) {
      values.addAll(expand(item));
    }
    if (values.isEmpty()) {
      throw new InputException(MessageText.quote(text) + " lists no value");
    }
    return new Variation(sides.get(0), List.copyOf(values));
  }

  private static List<String> expand(String item) {
    if (!item.contains("..")) {
      return List.of(item);
    }
    return item.contains("[") || item.contains(":") ? mixers(item) : range(item);
  }

  /** A mixer for every combination of its ranges of shifts. */
  private static List<String> mixers(String item) {
    if (SHIFTS.matcher(item).replaceAll("").contains("..")) {
      throw new InputException(
          "only a mixer's shifts can be ranges, such as 20..22, which is not so in "
              + MessageText.quote(item));
    }
    List<List<String>> parts = new ArrayList<>();
    long count = 1;
    int end = 0;
    for (MatchResult found : SHIFTS.matcher(item).results().toList()) {
      List<String> shifts = range(found.group());
      count *= shifts.size();
      if (count > SweepPlan.MOST_POINTS) {
        throw new InputException(
            "a sweep has at most %,d points, and %s has more"
                .formatted(SweepPlan.MOST_POINTS, MessageText.quote(item)));
      }
      parts.addAll(List.of(List.of(item.substring(end, found.start())), shifts));
      end = found.end();
    }
    parts.add(List.of(item.substring(end)));
    return Lists.cartesianProduct(parts).stream().map(each -> String.join("", each)).toList();
  }

  /** The numbers of a range, in hex if its first end is. */
  private static List<String> range(String item) {
    List<String> ends = Splitter.on("..").limit(2).trimResults().splitToList(item);
    BigInteger first = number(ends.get(0));
    BigInteger span = number(ends.get(1)).subtract(first);
    if (span.signum() < 0 || span.compareTo(BigInteger.valueOf(SweepPlan.MOST_POINTS)) >= 0) {
      throw new InputException(
          "the range %s must rise, and have at most %,d values"
              .formatted(MessageText.quote(item), SweepPlan.MOST_POINTS));
    }
    Matcher hex = HEX.matcher(ends.get(0).replace("_", ""));
    int digits = hex.matches() ? hex.group(1).length() : 0;
    return LongStream.rangeClosed(0, span.longValue())
        .mapToObj(step -> first.add(BigInteger.valueOf(step)))
        .map(
            each ->
                digits == 0
                    ? each.toString()
                    : "0x" + Strings.padStart(each.toString(16), digits, '0'))
        .toList();
  }

  /** A number as it was typed, which a set top bit does not make negative. */
  private static BigInteger number(String text) {
    long value = WholeNumbers.parse(text);
    return text.startsWith("-")
        ? BigInteger.valueOf(value)
        : new BigInteger(Long.toUnsignedString(value));
  }
}
