/** Checks that an output has as many independent bits as it is wide. */
@NullMarked
package dev.murmurlab.battery.internal.check.entropy;

import org.jspecify.annotations.NullMarked;
