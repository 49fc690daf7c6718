/** The one place that puts a measurement into words. */
@NullMarked
package dev.murmurlab.battery.internal.words;

import org.jspecify.annotations.NullMarked;
