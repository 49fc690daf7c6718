/** Judges any hash function: key sets, checks, statistics and verdicts. */
@NullMarked
package dev.murmurlab.battery;

import org.jspecify.annotations.NullMarked;
