/** What a run found, as the plain records that results.json holds. */
@NullMarked
package dev.murmurlab.workbench.internal.results;

import org.jspecify.annotations.NullMarked;
