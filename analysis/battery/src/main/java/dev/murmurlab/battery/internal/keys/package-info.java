/** What key sets are made of: pools, seeds and buffers. */
@NullMarked
package dev.murmurlab.battery.internal.keys;

import org.jspecify.annotations.NullMarked;
