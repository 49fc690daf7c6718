/** The prime grid, where a hash's bits go on it, and the theory of both. Not public API. */
@NullMarked
package dev.murmurlab.filter.engine;

import org.jspecify.annotations.NullMarked;
