/** Turns the names on a command line into hashes. */
@NullMarked
package dev.murmurlab.workbench.internal.candidate;

import org.jspecify.annotations.NullMarked;
