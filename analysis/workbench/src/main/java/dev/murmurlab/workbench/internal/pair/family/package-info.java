/** The families of keys among which pairs are sought, one for each way in which hashes fail. */
@NullMarked
package dev.murmurlab.workbench.internal.pair.family;

import org.jspecify.annotations.NullMarked;
