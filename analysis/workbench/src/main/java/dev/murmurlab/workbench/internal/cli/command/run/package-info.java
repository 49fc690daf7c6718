/** The commands that write or read a run folder. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.command.run;

import org.jspecify.annotations.NullMarked;
