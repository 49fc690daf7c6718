package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.murmurlab.battery.Fit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One hash in a run of {@code fit}. It has a fit or an error.
 *
 * @param name the hash's name
 * @param width its output bits
 * @param timing its speed; null if it was not timed
 * @param fit how it spreads the keys
 * @param error why it has no fit
 */
public record HashFit(
    String name, int width, @Nullable Timing timing, @Nullable Fit fit, @Nullable String error) {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static HashFit of(StoredFit stored) {
    return stored.result();
  }

  @JsonValue
  StoredFit stored() {
    return StoredFit.of(this);
  }

  /** Whether the hash is good enough for these keys in this table. */
  public Outcome verdict() {
    if (fit == null) {
      return Outcome.ERROR;
    }
    return switch (fit.verdict()) {
      case PASS -> Outcome.PASS;
      case FAIL -> Outcome.FAIL;
      case UNJUDGED -> Outcome.UNJUDGED;
    };
  }

  /** The verdict in a word, as tables show it. */
  public String verdictWord() {
    return switch (verdict()) {
      case PASS -> "even";
      case FAIL -> "uneven";
      case UNJUDGED -> "unjudged";
      case ERROR -> "error";
    };
  }

  /** The verdict in a sentence. */
  public String summary() {
    return fit == null ? Objects.requireNonNull(error) : fit.summary();
  }

  /** The verdict's sentence, followed by the remedy if there is one. */
  public String explanation() {
    return fit == null || fit.remedy() == null ? summary() : summary() + " " + fit.remedy();
  }

  /** Whether its time includes a call to native code, and so is not ranked. */
  public boolean hasNativeTime() {
    return timing != null && timing.includesNativeCall();
  }

  /** The same, with a time. */
  public HashFit timed(@Nullable Timing measured) {
    return new HashFit(name, width, measured, fit, error);
  }
}
