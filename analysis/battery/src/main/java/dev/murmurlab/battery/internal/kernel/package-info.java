/** The tuned counting and sorting loops. */
@NullMarked
package dev.murmurlab.battery.internal.kernel;

import org.jspecify.annotations.NullMarked;
