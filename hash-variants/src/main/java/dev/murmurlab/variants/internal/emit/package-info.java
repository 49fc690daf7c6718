/** Writes a program as Java or C, and compiles the Java. */
@NullMarked
package dev.murmurlab.variants.internal.emit;

import org.jspecify.annotations.NullMarked;
