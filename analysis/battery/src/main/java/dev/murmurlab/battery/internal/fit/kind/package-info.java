/** One check for each kind of table, with its figures and its words. */
@NullMarked
package dev.murmurlab.battery.internal.fit.kind;

import org.jspecify.annotations.NullMarked;
