package dev.murmurlab.workbench.internal.candidate;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user says about a {@code java:CLASS#METHOD} beyond its name.
 *
 * @param classpath where to look for the class; may be empty
 * @param seedWidth the seed bits that the method uses; null for as many as it returns
 */
public record JavaSettings(String classpath, @Nullable Integer seedWidth) {
  /** Nothing said. */
  public static final JavaSettings NONE = new JavaSettings("", null);

  /** Checks the seed's width. */
  public JavaSettings {
    if (seedWidth != null && (seedWidth < 0 || seedWidth > Long.SIZE)) {
      throw new IllegalArgumentException(
          "--seed-width is " + seedWidth + ", and must be from 0 to 64");
    }
  }

  /** The names, followed by the options that give these settings. */
  public List<String> after(List<String> names) {
    List<String> words = new ArrayList<>(names);
    if (!classpath.isEmpty()) {
      words.addAll(List.of("--classpath", classpath));
    }
    if (seedWidth != null) {
      words.addAll(List.of("--seed-width", seedWidth.toString()));
    }
    return List.copyOf(words);
  }
}
