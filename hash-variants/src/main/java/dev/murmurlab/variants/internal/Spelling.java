package dev.murmurlab.variants.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Finds the name that a user probably meant. */
public final class Spelling {
  private static final int LONGEST_COMPARED = 100;

  private Spelling() {}

  /** A message's ending: the nearest of {@code known}, or nothing if none is near. */
  public static String suggest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_COMPARED) {
      return "";
    }
    String lower = typed.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(name -> distance(lower, name) <= (typed.length() + 1) / 3 + 1)
        .filter(name -> distance(lower, name) < typed.length())
        .min(Comparator.comparingInt((String name) -> distance(lower, name)))
        .map(name -> "; did you mean '" + name + "'?")
        .orElse("");
  }

  /** The edit distance, with a swap of two neighbours as one edit. */
  private static int distance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        int best = Math.max(i, j);
        if (i > 0 && j > 0) {
          int replace = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
          best = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        }
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          best = Math.min(best, edits[i - 2][j - 2] + 1);
        }
        edits[i][j] = best;
      }
    }
    return edits[from.length()][to.length()];
  }
}
