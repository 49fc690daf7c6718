/** Generators of keys and seeds. */
@NullMarked
package dev.murmurlab.battery.internal.keys;

import org.jspecify.annotations.NullMarked;
