package dev.murmurlab.workbench.internal.report.plot;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.murmurlab.workbench.internal.report.document.Format;
import java.util.ArrayList;
import java.util.List;

/**
 * How much room text takes. The reader's font is unknown, so the widths are about those of DejaVu
 * Sans, the widest that commonly stands in for Helvetica.
 */
public final class Lettering {
  /** The size of all text but a heading. */
  public static final int SIZE = 12;

  /** From one line to the next. */
  public static final int LINE = 15;

  private static final int LONGEST_WHOLE = 28;
  private static final int CONTEXT = 6;

  private Lettering() {}

  /** The text on one line, without what has no picture. */
  static String plain(String text) {
    return CharMatcher.whitespace().trimAndCollapseFrom(Format.printable(text), ' ');
  }

  static double width(String text) {
    return SIZE * plain(text).codePoints().mapToDouble(Lettering::ems).sum();
  }

  private static double ems(int letter) {
    if (" ijlIJ.,:;'|/".indexOf(letter) >= 0) {
      return 0.32;
    }
    if ("frt()[]-!".indexOf(letter) >= 0) {
      return 0.41;
    }
    if ("mwMW@%".indexOf(letter) >= 0 || letter > 0x2000) {
      return 1;
    }
    return Character.isLowerCase(letter) || Character.isDigit(letter) ? 0.63 : 0.8;
  }

  /** The text without its middle, if it is too wide. Names and constants differ at their ends. */
  static String cut(String text, double room) {
    if (width(text) <= room) {
      return text;
    }
    int[] letters = plain(text).codePoints().toArray();
    for (int kept = Math.min(letters.length - 1, (int) room / 3); ; kept--) {
      String shorter =
          new String(letters, 0, (kept + 1) / 2)
              + "…"
              + new String(letters, letters.length - kept / 2, kept / 2);
      if (kept == 0 || width(shorter) <= room) {
        return shorter;
      }
    }
  }

  /**
   * Long names without most of the start and the end that they all share, so that a cut leaves them
   * apart.
   */
  static List<String> apart(List<String> names) {
    if (names.size() < 2 || names.stream().allMatch(name -> name.length() <= LONGEST_WHOLE)) {
      return names;
    }
    int start =
        Math.max(0, names.stream().reduce(Strings::commonPrefix).orElseThrow().length() - CONTEXT);
    int end =
        names.stream()
            .map(name -> name.substring(start + Math.min(CONTEXT, name.length() - start)))
            .reduce(Strings::commonSuffix)
            .orElseThrow()
            .length();
    return names.stream()
        .map(
            name ->
                (start > 0 ? "…" : "")
                    + name.substring(start, name.length() - end)
                    + (end > 0 ? "…" : ""))
        .toList();
  }

  /** As many words a line as fit. A word that is wider than a line is cut. */
  static List<String> lines(String text, double room) {
    List<String> lines = new ArrayList<>();
    for (String word : plain(text).split(" ", -1)) {
      int last = lines.size() - 1;
      if (last >= 0 && width(lines.get(last) + " " + word) <= room) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(cut(word, room));
      }
    }
    return lines;
  }
}
