/** What can be told from a program without sampling it: cost, fingerprint and warnings. */
@NullMarked
package dev.murmurlab.variants.internal.analysis;

import org.jspecify.annotations.NullMarked;
