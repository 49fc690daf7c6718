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
    return fit == null ? Outcome.ERROR : Outcome.valueOf(fit.verdict().name());
  }

  /** Whether it is uneven because of the keys or the table. */
  public boolean isBeyondAnyHash() {
    return fit != null && fit.cause() != null && fit.cause() != Fit.Cause.HASH;
  }

  /** The verdict in a sentence. */
  public String summary() {
    return fit == null ? Objects.requireNonNull(error) : fit.summary();
  }

  /** The verdict's sentence, followed by a failure's cause and its remedy. */
  public String explanation() {
    return fit == null ? summary() : fit.explanation();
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
