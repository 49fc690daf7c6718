package dev.murmurlab.workbench.internal.search;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.io.WholeNumbers;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * When a search stops: after so many candidates or seconds, counted over all its resumptions.
 *
 * @param candidates the most candidates
 * @param seconds the time after which no new generation starts
 */
public record Budget(long candidates, double seconds) {
  private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)([smh])");

  /** Reads a time, such as {@code 90s}, {@code 10m} or {@code 1.5h}, or a number of candidates. */
  public static Budget parse(String text) {
    Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
    Budget budget;
    try {
      budget =
          time.matches()
              ? new Budget(
                  Long.MAX_VALUE, Double.parseDouble(time.group(1)) * secondsIn(time.group(2)))
              : new Budget(WholeNumbers.parse(text), Double.POSITIVE_INFINITY);
    } catch (IllegalArgumentException e) {
      throw refusal(text);
    }
    if (budget.candidates <= 0 || budget.seconds <= 0) {
      throw refusal(text);
    }
    return budget;
  }

  private static int secondsIn(String unit) {
    return switch (unit) {
      case "h" -> 3600;
      case "m" -> 60;
      default -> 1;
    };
  }

  private static IllegalArgumentException refusal(String text) {
    return new InputException(
        MessageText.quote(text)
            + " is neither a positive time (90s, 10m, 1h) nor a positive number of candidates");
  }
}
