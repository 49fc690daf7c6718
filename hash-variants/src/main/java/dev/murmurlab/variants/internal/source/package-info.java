/** Reads a variant file into settings, each with its line. */
@NullMarked
package dev.murmurlab.variants.internal.source;

import org.jspecify.annotations.NullMarked;
