/** Checks of rules that an ideal hash keeps: every bit matters, and nothing else does. */
@NullMarked
package dev.murmurlab.battery.internal.check.sanity;

import org.jspecify.annotations.NullMarked;
