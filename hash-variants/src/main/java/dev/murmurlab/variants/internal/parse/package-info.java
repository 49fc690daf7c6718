/** Turns a file's settings into a program, a mixer or a space's dimensions, and back into text. */
@NullMarked
package dev.murmurlab.variants.internal.parse;

import org.jspecify.annotations.NullMarked;
