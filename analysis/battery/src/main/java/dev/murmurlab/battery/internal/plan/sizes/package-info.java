/** Tables of how much each profile does, with the reason for each size. */
@NullMarked
package dev.murmurlab.battery.internal.plan.sizes;

import org.jspecify.annotations.NullMarked;
