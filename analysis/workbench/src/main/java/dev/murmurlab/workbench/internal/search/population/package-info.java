/** The points of a space, which of them a search keeps, and how it breeds new ones. */
@NullMarked
package dev.murmurlab.workbench.internal.search.population;

import org.jspecify.annotations.NullMarked;
