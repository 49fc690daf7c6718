package dev.murmurlab.workbench.internal.blame;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;

/** Makes users' text fit for a one-line message. */
public final class MessageText {
  private static final int LONGEST_QUOTE = 60;

  private MessageText() {}

  /** The text in quotes, cut short if it is long. */
  public static String quote(String text) {
    return "'" + oneLine(Ascii.truncate(text, LONGEST_QUOTE, "...")) + "'";
  }

  /** The text with a space in place of each run of line ends and other control characters. */
  public static String oneLine(String text) {
    return CharMatcher.javaIsoControl().trimAndCollapseFrom(text, ' ');
  }
}
