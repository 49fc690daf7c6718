/** Checks of what happens to a hash when one bit of its key or seed is flipped. */
@NullMarked
package dev.murmurlab.battery.internal.check.flip;

import org.jspecify.annotations.NullMarked;
