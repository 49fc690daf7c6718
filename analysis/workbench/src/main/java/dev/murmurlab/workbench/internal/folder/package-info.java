/** Writes and reads the folder that a run leaves behind. */
@NullMarked
package dev.murmurlab.workbench.internal.folder;

import org.jspecify.annotations.NullMarked;
