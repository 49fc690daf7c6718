/** The avalanche bias of a mixer: exact over all 2³² inputs, or estimated from samples. */
@NullMarked
package dev.murmurlab.workbench.internal.bias;

import org.jspecify.annotations.NullMarked;
