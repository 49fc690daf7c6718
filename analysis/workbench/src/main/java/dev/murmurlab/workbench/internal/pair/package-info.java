/** Searches for the two keys that collide under the most seeds, and measures them. */
@NullMarked
package dev.murmurlab.workbench.internal.pair;

import org.jspecify.annotations.NullMarked;
