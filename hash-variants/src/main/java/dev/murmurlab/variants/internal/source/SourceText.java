package dev.murmurlab.variants.internal.source;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.murmurlab.variants.VariantException;
import java.util.function.Function;

/** A piece of a user's file, with the line on which it starts. */
public record SourceText(String value, String origin, int line) {
  /** A short form of a user's text for a message. */
  public static String quote(String text) {
    return "'" + Ascii.truncate(text, 60, "...") + "'";
  }

  public SourceText withValue(String newValue) {
    return new SourceText(newValue, origin, line);
  }

  /** The characters from {@code start} to {@code end}, on the line where they stand. */
  public SourceText slice(int start, int end) {
    int linesBefore = CharMatcher.is('\n').countIn(value.substring(0, start));
    return new SourceText(value.substring(start, end), origin, line + linesBefore);
  }

  public String locate(String message) {
    return origin + ":" + line + ": " + message;
  }

  public VariantException error(String cause) {
    return new VariantException(locate(cause));
  }

  /** Applies a parser that knows nothing of files, and adds the place to its complaint. */
  public <T> T parse(Function<String, T> parser) {
    try {
      return parser.apply(value);
    } catch (VariantException e) {
      throw error(String.valueOf(e.getMessage()));
    }
  }
}
