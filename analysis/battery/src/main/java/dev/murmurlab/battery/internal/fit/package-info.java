/** Places hashes in a user's table, and compares the buckets' loads with an ideal hash's. */
@NullMarked
package dev.murmurlab.battery.internal.fit;

import org.jspecify.annotations.NullMarked;
