/** Which key sets a profile has, with their checks, sizes and order. */
@NullMarked
package dev.murmurlab.battery.internal.plan;

import org.jspecify.annotations.NullMarked;
