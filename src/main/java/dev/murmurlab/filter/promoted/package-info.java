/** The promoted hashes, as promotion generated them. Not public API. */
@NullMarked
package dev.murmurlab.filter.promoted;

import org.jspecify.annotations.NullMarked;
