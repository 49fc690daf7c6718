/** What chance gives: expectations and tail probabilities. */
@NullMarked
package dev.murmurlab.battery.internal.stats;

import org.jspecify.annotations.NullMarked;
