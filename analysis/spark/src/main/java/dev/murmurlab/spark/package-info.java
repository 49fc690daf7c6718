/** Builds Bloom filters from data on Spark. */
@NullMarked
package dev.murmurlab.spark;

import org.jspecify.annotations.NullMarked;
