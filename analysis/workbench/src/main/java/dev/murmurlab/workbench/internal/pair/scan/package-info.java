/** Hashes groups of keys under many seeds, and says which keys collide. */
@NullMarked
package dev.murmurlab.workbench.internal.pair.scan;

import org.jspecify.annotations.NullMarked;
