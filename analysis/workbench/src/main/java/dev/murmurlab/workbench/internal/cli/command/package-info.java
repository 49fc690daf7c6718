/** The commands: each parses its options, calls the library and prints. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.command;

import org.jspecify.annotations.NullMarked;
