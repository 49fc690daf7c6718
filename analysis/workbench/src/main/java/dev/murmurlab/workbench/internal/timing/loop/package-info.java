/** Runs one hash's timed loop, in whichever JVM holds the hash. */
@NullMarked
package dev.murmurlab.workbench.internal.timing.loop;

import org.jspecify.annotations.NullMarked;
