/** Times hashes length by length, and says who leads where. */
@NullMarked
package dev.murmurlab.workbench.internal.speed;

import org.jspecify.annotations.NullMarked;
