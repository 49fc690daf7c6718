package dev.murmurlab.workbench.internal.pair;

import com.google.common.primitives.Doubles;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import java.util.Locale;
import java.util.Map;

/** A budget is a count of hash calls, so that a seed repeats a result on any machine. */
public final class PairBudget {
  /** The calls that one core makes to a fast hash in a second, roughly. */
  public static final long CALLS_A_CORE_SECOND = 75_000_000;

  /** The least budget, in which each of the smaller sets is drawn once. */
  public static final long LEAST = 1_000_000;

  private static final long SECOND = 2 * CALLS_A_CORE_SECOND;
  private static final long MOST = 100 * 3600 * SECOND;
  private static final Map<String, Long> UNITS =
      Map.of("s", SECOND, "m", 60 * SECOND, "h", 3600 * SECOND);

  private PairBudget() {}

  /** Reads a number of calls, or a time such as {@code 90s} that stands for two cores' calls. */
  public static long parse(String text) {
    return parse("--budget", text);
  }

  /** The same, for an option of another name. */
  public static long parse(String option, String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT).replace("_", "");
    String number = plain.replaceFirst("[smh]$", "");
    Double value = number.matches("[\\d.e+]+") ? Doubles.tryParse(number) : null;
    double calls =
        value == null ? 0 : value * UNITS.getOrDefault(plain.substring(number.length()), 1L);
    InputException.require(
        calls >= LEAST && calls <= MOST,
        "%s is %s, and must be a time from 0.01s to 100h, or at least %s hash calls",
        option,
        MessageText.quote(text),
        LEAST);
    return (long) calls;
  }
}
