/** Writes a run's winner into the filter's source. */
@NullMarked
package dev.murmurlab.workbench.internal.promotion;

import org.jspecify.annotations.NullMarked;
