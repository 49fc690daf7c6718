/** A user's table: its shape, how it turns a hash into a bucket, and what keys make of it. */
@NullMarked
package dev.murmurlab.battery.internal.fit.table;

import org.jspecify.annotations.NullMarked;
