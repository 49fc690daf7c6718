/** Calls a function in a shared library, and makes such a library from a C file. */
@NullMarked
package dev.murmurlab.workbench.internal.foreign.c;

import org.jspecify.annotations.NullMarked;
