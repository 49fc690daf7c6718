/** Says whether one hash is better or worse than another, within a run or between two. */
@NullMarked
package dev.murmurlab.workbench.internal.compare;

import org.jspecify.annotations.NullMarked;
