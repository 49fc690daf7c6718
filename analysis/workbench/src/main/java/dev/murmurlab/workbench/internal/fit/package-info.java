/** Tries hashes on a user's keys in a user's table. */
@NullMarked
package dev.murmurlab.workbench.internal.fit;

import org.jspecify.annotations.NullMarked;
