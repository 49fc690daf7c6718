/**
 * The static filter's bumped ribbon. Not public API.
 *
 * <p>A hash is an equation over GF(2): the XOR of some of the 64 <i>slots</i> from its <i>start</i>
 * equals its result. Each slot holds one bit for each <i>column</i> of the result. A hash that is
 * not in the set meets each column by chance, so r columns give a rate of 2⁻ʳ. A <i>layer</i> has a
 * few more equations than slots, so that hardly a slot stays empty. Those that do not fit are
 * <i>bumped</i> to the next layer, and two bits for each cell of the grid tell a query which.
 * docs/filter-format.md has the arithmetic.
 */
@NullMarked
package dev.murmurlab.filter.internal.ribbon;

import org.jspecify.annotations.NullMarked;
