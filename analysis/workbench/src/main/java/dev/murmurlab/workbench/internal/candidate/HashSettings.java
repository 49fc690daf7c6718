package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.workbench.internal.blame.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user says about their own code beyond its name.
 *
 * @param classpath where to look for a Java class; may be empty
 * @param seedWidth the seed bits that it uses; null for as many as it takes and returns
 * @param width its output bits; null for those of its type, or a library's 64
 * @param keyLength the only length of key that it takes, if the user has named one
 */
public record HashSettings(
    String classpath,
    @Nullable Integer seedWidth,
    @Nullable Integer width,
    @Nullable Integer keyLength) {
  /** Nothing said. */
  public static final HashSettings NONE = new HashSettings("", null, null, null);

  /** Checks the widths. */
  public HashSettings {
    if (seedWidth != null && (seedWidth < 0 || seedWidth > Long.SIZE)) {
      throw new InputException("--seed-width is " + seedWidth + ", and must be from 0 to 64");
    }
    if (width != null && !List.of(32, 64, 128).contains(width)) {
      throw new InputException("--width is " + width + ", and must be 32, 64 or 128");
    }
  }

  /** The names, followed by the options that give these settings. */
  public List<String> after(List<String> names) {
    List<String> words = new ArrayList<>(names);
    if (!classpath.isEmpty()) {
      words.addAll(List.of("--classpath", classpath));
    }
    if (width != null) {
      words.addAll(List.of("--width", width.toString()));
    }
    if (seedWidth != null) {
      words.addAll(List.of("--seed-width", seedWidth.toString()));
    }
    return List.copyOf(words);
  }
}
