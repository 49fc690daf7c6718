/** The options that several commands share. */
@NullMarked
package dev.murmurlab.workbench.internal.cli.option;

import org.jspecify.annotations.NullMarked;
