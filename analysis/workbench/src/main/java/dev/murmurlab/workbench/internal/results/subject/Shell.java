package dev.murmurlab.workbench.internal.results.subject;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes the command lines that repeat runs and findings. */
public final class Shell {
  private Shell() {}

  /** The words as a POSIX shell needs them typed. */
  public static String join(List<String> words) {
    return words.stream().map(Shell::quote).collect(joining(" "));
  }

  private static String quote(String word) {
    return word.matches("[\\w./:+,-][\\w./:=+,#-]*")
        ? word
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
