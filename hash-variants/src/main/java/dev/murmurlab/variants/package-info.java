/** Hash functions and mixers as text, compiled to JVM code or written out as Java and C. */
@NullMarked
package dev.murmurlab.variants;

import org.jspecify.annotations.NullMarked;
