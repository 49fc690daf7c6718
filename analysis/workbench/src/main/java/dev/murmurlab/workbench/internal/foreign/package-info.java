/** What Java and native hashes from outside Murmurlab have in common. */
@NullMarked
package dev.murmurlab.workbench.internal.foreign;

import org.jspecify.annotations.NullMarked;
