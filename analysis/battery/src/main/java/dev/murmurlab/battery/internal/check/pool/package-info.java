/** Checks of the hashes of many distinct inputs, taken together. */
@NullMarked
package dev.murmurlab.battery.internal.check.pool;

import org.jspecify.annotations.NullMarked;
