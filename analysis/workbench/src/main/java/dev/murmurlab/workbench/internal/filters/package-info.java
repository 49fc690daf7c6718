/** Builds, loads, merges and describes filter files for the command line. */
@NullMarked
package dev.murmurlab.workbench.internal.filters;

import org.jspecify.annotations.NullMarked;
