package dev.murmurlab.workbench.internal.foreign;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a user's code takes and gives.
 *
 * @param description what it is, for the results
 * @param width its output bits
 * @param seedBits the most seed bits that it can be given
 * @param takesNumbers whether its key is a {@code long}, and so only keys of eight bytes are its
 *     own
 * @param isNative whether a call leaves Java, which takes longer than many hashes do
 * @param doubt what the user should check, where the name could mean several things
 */
public record HashShape(
    String description,
    int width,
    int seedBits,
    boolean takesNumbers,
    boolean isNative,
    @Nullable String doubt)
    implements Serializable {}
