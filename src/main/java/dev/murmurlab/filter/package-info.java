/** A Bloom filter and a static filter on a two-dimensional prime grid. */
@NullMarked
package dev.murmurlab.filter;

import org.jspecify.annotations.NullMarked;
