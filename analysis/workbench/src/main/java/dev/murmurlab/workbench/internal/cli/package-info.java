/** The command line: each command parses its options, calls the library and prints. */
@NullMarked
package dev.murmurlab.workbench.internal.cli;

import org.jspecify.annotations.NullMarked;
