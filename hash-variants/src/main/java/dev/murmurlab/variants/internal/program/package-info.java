/** What a variant computes, as a tree that the emitters and the analyses read. */
@NullMarked
package dev.murmurlab.variants.internal.program;

import org.jspecify.annotations.NullMarked;
