/** The commands that work on filter files. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.command.filter;

import org.jspecify.annotations.NullMarked;
