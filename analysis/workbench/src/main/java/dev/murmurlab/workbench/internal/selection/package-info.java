/** Screens, times, ranks and confirms candidates, and names a winner. */
@NullMarked
package dev.murmurlab.workbench.internal.selection;

import org.jspecify.annotations.NullMarked;
