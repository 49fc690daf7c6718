/** Calls a Java method or hasher as it is, whatever its shape. */
@NullMarked
package dev.murmurlab.workbench.internal.foreign.jvm;

import org.jspecify.annotations.NullMarked;
