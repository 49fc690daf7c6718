/** Runs a plan on threads, and judges what it measured. */
@NullMarked
package dev.murmurlab.battery.internal.run;

import org.jspecify.annotations.NullMarked;
