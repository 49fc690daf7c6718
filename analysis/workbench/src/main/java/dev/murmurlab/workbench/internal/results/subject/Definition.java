package dev.murmurlab.workbench.internal.results.subject;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A variant as text, with what can be read from that text alone.
 *
 * @param text the self-contained variant file
 * @param fingerprint the identity of what it computes
 * @param parent the variant that it extends
 * @param changes how it differs from its parent
 * @param warnings its steps that lose information
 * @param seedIndependentCollision two keys, in hex, that collide under every seed; empty if none
 *     was found
 * @param weaknesses the seeds and words that were solved for, each in a sentence with its witness;
 *     null in a run that did not look
 */
public record Definition(
    String text,
    String fingerprint,
    @Nullable String parent,
    List<String> changes,
    List<String> warnings,
    List<String> seedIndependentCollision,
    @Nullable List<String> weaknesses)
    implements Serializable {
  /** The weaknesses that were solved for, and then the collision. */
  public List<String> allWeaknesses() {
    List<String> all = new ArrayList<>(Objects.requireNonNullElse(weaknesses, List.of()));
    if (!seedIndependentCollision.isEmpty()) {
      all.add(
          "The keys %s (hex) collide under every seed."
              .formatted(String.join(" and ", seedIndependentCollision)));
    }
    return all;
  }
}
