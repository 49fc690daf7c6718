package dev.murmurlab.workbench.internal.results.subject;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lengths of keys, as in {@code 8,1..32,1024}.
 *
 * @param spans single lengths and ranges; none for the lengths of the user's keys
 */
public record Lengths(List<Span> spans) {
  /** What a hash is timed on, unless the user says otherwise. */
  public static final Lengths SHORT = new Lengths(List.of(new Span(1, 32)));

  /** The lengths of the run's key file. */
  public static final Lengths OF_KEYS = new Lengths(List.of());

  private static final String KEYS = "keys";
  private static final int KIB = 1 << 10;
  private static final int LONGEST = 1 << 20;
  private static final int MOST_SPANS = 64;
  private static final Pattern LENGTH =
      Pattern.compile("(?i)(0x\\p{XDigit}{1,8}|\\d{1,12}) *(?:([km])(?:ib)?)?");

  /** Every length from one to the other, in shuffled order. */
  public record Span(int shortest, int longest) {
    public boolean isRange() {
      return shortest < longest;
    }

    /** Such as "1..32" or "64 KiB", under a heading of bytes. */
    public String label() {
      return isRange() || longest % KIB != 0 ? toString() : size(longest);
    }

    public double mean() {
      return (shortest + longest) / 2.0;
    }

    /** Such as "1 to 32 bytes" or "64 KiB". */
    public String inWords() {
      return shortest == longest
          ? size(longest)
          : size(shortest).replaceFirst(longest % KIB == 0 ? "^$" : " bytes?", "")
              + " to "
              + size(longest);
    }

    private static String size(int bytes) {
      return bytes % KIB != 0
          ? String.format(Locale.ROOT, "%,d byte%s", bytes, bytes == 1 ? "" : "s")
          : bytes == LONGEST ? "1 MiB" : bytes / KIB + " KiB";
    }

    @Override
    public String toString() {
      return shortest == longest ? Integer.toString(shortest) : shortest + ".." + longest;
    }
  }

  /** Keys of one length. */
  public static Lengths of(int length) {
    return new Lengths(List.of(new Span(length, length)));
  }

  /** Reads a list as users type it. A length may end in KiB or MiB, and a repeat counts once. */
  public static Lengths parse(String text) {
    List<Span> spans =
        Splitter.on(',').trimResults().splitToStream(text).map(Lengths::span).distinct().toList();
    InputException.require(
        spans.size() <= MOST_SPANS,
        "the list has %d lengths, and may have %d",
        spans.size(),
        MOST_SPANS);
    return new Lengths(spans);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Lengths stored(String text) {
    return text.equals(KEYS) ? OF_KEYS : parse(text);
  }

  private static Span span(String text) {
    List<String> ends = Splitter.on("..").limit(2).trimResults().splitToList(text);
    Span span = new Span(length(ends.get(0), text), length(ends.get(ends.size() - 1), text));
    InputException.require(
        span.shortest <= span.longest,
        "%s must start with its shorter length",
        MessageText.quote(text));
    return span;
  }

  private static int length(String text, String item) {
    Matcher form = LENGTH.matcher(text);
    InputException.require(
        form.matches(),
        "%s is not a length such as 8 or 4KiB, nor a range such as 1..32",
        MessageText.quote(item));
    String digits = form.group(1).toLowerCase(Locale.ROOT);
    long bytes = digits.startsWith("0x") ? Long.decode(digits) : Long.parseLong(digits);
    if (form.group(2) != null) {
      bytes *= form.group(2).equalsIgnoreCase("k") ? KIB : LONGEST;
    }
    InputException.require(
        bytes >= 1 && bytes <= LONGEST,
        "%s is not a length from 1 byte to 1 MiB (%d)",
        MessageText.quote(text),
        LONGEST);
    return (int) bytes;
  }

  /** Such as "keys of 1 to 32 bytes". */
  public String inWords() {
    return spans.isEmpty()
        ? "keys as long as yours"
        : "keys of " + inWords(spans) + (spans.size() > 1 ? " in equal shares" : "");
  }

  /** Such as "4, 8 and 16 bytes". */
  public static String inWords(List<Span> spans) {
    return spans.stream()
        .map(Span::inWords)
        .collect(joining(", "))
        .replaceAll(" bytes?(?=, [\\d,]+ byte)", "")
        .replaceFirst("(.*), ", "$1 and ");
  }

  @JsonValue
  @Override
  public String toString() {
    return spans.isEmpty() ? KEYS : spans.stream().map(Span::toString).collect(joining(","));
  }
}
