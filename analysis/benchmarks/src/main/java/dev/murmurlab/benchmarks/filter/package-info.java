/** The speed and accuracy of the filter, beside its peers. */
@NullMarked
package dev.murmurlab.benchmarks.filter;

import org.jspecify.annotations.NullMarked;
