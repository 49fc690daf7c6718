/** Constructs the keys and seeds that break a variant, and verifies them by running it. */
@NullMarked
package dev.murmurlab.variants.internal.weakness;

import org.jspecify.annotations.NullMarked;
