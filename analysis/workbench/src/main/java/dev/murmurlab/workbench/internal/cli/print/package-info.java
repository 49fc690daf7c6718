/** Prints tables, results and progress for a terminal. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.print;

import org.jspecify.annotations.NullMarked;
