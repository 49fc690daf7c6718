/** The commands that answer at once about a hash or a mixer. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.command.hash;

import org.jspecify.annotations.NullMarked;
