/** How each kind of candidate is scored, and how the finalists are judged. */
@NullMarked
package dev.murmurlab.workbench.internal.search.race;

import org.jspecify.annotations.NullMarked;
