/** Reads key files and writes files atomically. */
@NullMarked
package dev.murmurlab.workbench.internal.io;

import org.jspecify.annotations.NullMarked;
