/** Times hashes side by side, so that a time holds on a shared machine or says that it does not. */
@NullMarked
package dev.murmurlab.workbench.internal.timing;

import org.jspecify.annotations.NullMarked;
