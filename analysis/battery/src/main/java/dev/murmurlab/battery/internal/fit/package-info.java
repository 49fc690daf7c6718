/** Judges a hash in a user's table, as each kind of table that applies, and seeks a remedy. */
@NullMarked
package dev.murmurlab.battery.internal.fit;

import org.jspecify.annotations.NullMarked;
