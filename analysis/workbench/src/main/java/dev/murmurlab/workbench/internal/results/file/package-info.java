/** Reads and writes {@code results.json}, whose released shape differs from the records'. */
@NullMarked
package dev.murmurlab.workbench.internal.results.file;

import org.jspecify.annotations.NullMarked;
