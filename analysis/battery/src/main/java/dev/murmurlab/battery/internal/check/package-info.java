/** What all checks share. A check returns numbers: it neither words nor judges them. */
@NullMarked
package dev.murmurlab.battery.internal.check;

import org.jspecify.annotations.NullMarked;
