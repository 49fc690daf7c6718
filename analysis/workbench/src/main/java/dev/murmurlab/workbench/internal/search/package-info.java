/** Explores a space of variants or mixers. */
@NullMarked
package dev.murmurlab.workbench.internal.search;

import org.jspecify.annotations.NullMarked;
