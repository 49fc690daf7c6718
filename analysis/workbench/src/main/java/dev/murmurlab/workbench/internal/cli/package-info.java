/** The entry point of the command line. */
@NullMarked
package dev.murmurlab.workbench.internal.cli;

import org.jspecify.annotations.NullMarked;
