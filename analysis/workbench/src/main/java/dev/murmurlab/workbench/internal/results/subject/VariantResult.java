package dev.murmurlab.workbench.internal.results.subject;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a run found about one hash.
 *
 * @param name the hash's name, unique in the run
 * @param role why it is in the run
 * @param rank its place, from 1, among those that passed and can win
 * @param description what it changes, and why that is interesting
 * @param width its output bits
 * @param seedWidth its seed bits
 * @param isMixer whether it is a function of one word
 * @param definition its text; null for a hash that is not a variant
 * @param timing its speed; null if it was not timed
 * @param screening its first trial, which depends on the seed alone
 * @param confirmations later trials, on a stronger profile and fresh seeds; which hashes get them
 *     depends on timing
 */
public record VariantResult(
    String name,
    Role role,
    @Nullable Integer rank,
    String description,
    int width,
    int seedWidth,
    boolean isMixer,
    @Nullable Definition definition,
    @Nullable Timing timing,
    Trial screening,
    List<Trial> confirmations) {

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static VariantResult of(StoredVariant stored) {
    return stored.result();
  }

  @JsonValue
  StoredVariant stored() {
    return StoredVariant.of(this);
  }

  /** The screening, then the confirmations. */
  public List<Trial> trials() {
    return Stream.concat(Stream.of(screening), confirmations.stream()).toList();
  }

  /** The trial that gave the hash its verdict. */
  public Trial lastTrial() {
    return trials().get(confirmations.size());
  }

  /** The verdict of its last trial. */
  public Outcome verdict() {
    return lastTrial().verdict();
  }

  /** Why it did not pass, in plain words. */
  public @Nullable String reason() {
    return lastTrial().reason();
  }

  /** The strength that its last trial measured. */
  public @Nullable StoredStrength strength() {
    return lastTrial().strength();
  }

  /** The weaknesses that were constructed from its definition, each in a sentence. */
  public List<String> weaknesses() {
    return definition == null ? List.of() : definition.allWeaknesses();
  }

  /** The trial that the hash failed, if there is one. */
  public Optional<Trial> failedTrial() {
    return Optional.of(lastTrial()).filter(trial -> trial.verdict() == Outcome.FAIL);
  }

  /** Whether it is a mixer with a time, which is for a word and not for a key. */
  public boolean isTimedMixer() {
    return timing != null && timing.isOfMixer();
  }

  /** Whether both have a rank that their times and widths alone would not settle. */
  public boolean ties(VariantResult other) {
    return rank != null
        && other.rank != null
        && timing != null
        && other.timing != null
        && (width == Long.SIZE) == (other.width == Long.SIZE)
        && timing.overlaps(other.timing);
  }

  /** These results with one more confirmation. */
  public VariantResult confirmedBy(Trial trial) {
    List<Trial> all = Stream.concat(confirmations.stream(), Stream.of(trial)).toList();
    return new VariantResult(
        name,
        role,
        rank,
        description,
        width,
        seedWidth,
        isMixer,
        definition,
        timing,
        screening,
        all);
  }
}
