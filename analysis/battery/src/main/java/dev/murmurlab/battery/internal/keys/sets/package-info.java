/** The generators of pools, one for each family of keys. */
@NullMarked
package dev.murmurlab.battery.internal.keys.sets;

import org.jspecify.annotations.NullMarked;
