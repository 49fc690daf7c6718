package dev.murmurlab.variants.internal;

import java.util.Arrays;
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

  private static int distance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
