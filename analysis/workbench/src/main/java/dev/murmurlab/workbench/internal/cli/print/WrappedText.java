package dev.murmurlab.workbench.internal.cli.print;

import dev.murmurlab.workbench.internal.blame.MessageText;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Prints running text within 100 columns. */
final class WrappedText {
  static final int COLUMNS = 100;

  private WrappedText() {}

  static void print(PrintWriter out, String text) {
    lines(text, COLUMNS).forEach(out::println);
  }

  /**
   * Cuts keys in hex that would fill several lines. The report and {@code show} have them whole.
   */
  static String withKeysCut(String text) {
    return text.replaceAll("([0-9a-f]{16})[0-9a-f]{81,}", "$1…");
  }

  /**
   * As many words a line as fit, or one that does not. Only a space breaks, so names stay whole.
   */
  static List<String> lines(String text, int columns) {
    return Pattern.compile("\\S.{0," + (columns - 1) + "}(?= |$)|\\S+")
        .matcher(MessageText.oneLine(text))
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
