package dev.murmurlab.testkit;

import dev.murmurlab.battery.Comparison;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.FitFigure;
import dev.murmurlab.battery.Judgement;
import dev.murmurlab.battery.KindFit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.TestedHash;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.LongStream;

/** Words a failure for someone who sees only their test's output. */
final class FailureMessage {
  private static final int MOST_EXPERIMENTS = 5;

  private FailureMessage() {}

  /** One fault fails many findings, so this shows only the most telling one of each check. */
  static String of(Judgement judgement, TestedHash hash) {
    List<Finding> failures = judgement.failures();
    StringBuilder message =
        new StringBuilder(
            format(
                "The hash failed %d of %d findings.",
                failures.size(), judgement.findings().size()));
    if (hash.width() > Integer.SIZE && hash.width() <= Long.SIZE && returnsInts(hash)) {
      message.append(
          format(
              "\nIt seems to have 32 bits, and was judged on %d. State its widths:"
                  + " new TestedHash(hash, 32, 32).",
              hash.width()));
    } else if (failures.get(0).measure().startsWith("seed bits")) {
      message.append(
          format(
              "\nIt was judged on %d bits of seed. If it takes fewer by design, or none, state how"
                  + " many: new TestedHash(hash, %d, seedWidth).",
              hash.seedWidth(), hash.width()));
    }
    Set<String> shown = new HashSet<>();
    for (Finding failure : failures) {
      if (shown.add(failure.check())) {
        message.append(describe(failure));
      }
    }
    Finding first = failures.get(0);
    return message
        .append(
            format(
                "\n\nTo run only the first, narrow the battery: .only(Set.of(\"%s\"), Set.of(\"%s\"))",
                first.check(), first.keys()))
        .toString();
  }

  /** The verdict, and the figures of each kind of table. */
  static String of(Fit fit) {
    StringBuilder message = new StringBuilder(fit.explanation());
    if (fit.caveat() != null && fit.cause() != Fit.Cause.TABLE) {
      message.append(' ').append(fit.caveat());
    }
    for (KindFit kind : fit.kinds()) {
      message.append(format("\n%s: %s", kind.kind(), kind.verdict()));
      for (FitFigure figure : kind.figures()) {
        message.append(
            format(
                "\n  %s: %s (ideal %s)",
                figure.name().label(), figure.valueText(), figure.idealText()));
      }
      if (kind.cause() == Fit.Cause.HASH && !kind.witnesses().isEmpty()) {
        String where = kind.kind() == TableKind.LINEAR ? "longest run" : "fullest bucket";
        message.append(format("\n  in the %s: %s", where, String.join(", ", kind.witnesses())));
      }
    }
    return message.toString();
  }

  /** The experiments in which the second hash is most clearly worse. */
  static String of(Comparison change) {
    List<Comparison.Experiment> worse = change.with(Comparison.Change.WORSE);
    StringBuilder message =
        new StringBuilder(
            format(
                "The second hash, B, is worse in %d of %d experiments.",
                worse.size(), change.experiments().size()));
    worse.stream()
        .limit(MOST_EXPERIMENTS)
        .forEach(each -> message.append("\n\n").append(each.summary()));
    return message.toString();
  }

  private static String describe(Finding failure) {
    return format("\n\n%s on %s: %s", failure.check(), failure.keys(), failure.summary())
        + (failure.witness() == null ? "" : "\n  witness: " + failure.witness())
        + format(
            "\n  %s: observed %.6g, expected %.6g, effect %.2g, log10 p %.1f",
            failure.measure(),
            failure.observed(),
            failure.expected(),
            failure.effect(),
            failure.log10p());
  }

  /** A method that returns an int is a valid {@code Hash64}, so the compiler does not warn. */
  private static boolean returnsInts(TestedHash hash) {
    // A hash of fixed-size keys may refuse a long, which is no fault.
    try {
      return LongStream.rangeClosed(1, 64)
          .map(key -> hash.hash().hashLong(key * 0x9e3779b97f4a7c15L, 0))
          .allMatch(value -> value == (int) value || value >>> Integer.SIZE == 0);
    } catch (RuntimeException | AssertionError refused) {
      return false;
    }
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
