/** Reads key files, and decides and does the replacing of files. */
@NullMarked
package dev.murmurlab.workbench.internal.io;

import org.jspecify.annotations.NullMarked;
