package dev.murmurlab.workbench.internal.results;

import java.io.Serializable;
import java.util.List;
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
 */
public record Definition(
    String text,
    String fingerprint,
    @Nullable String parent,
    List<String> changes,
    List<String> warnings,
    List<String> seedIndependentCollision)
    implements Serializable {}
