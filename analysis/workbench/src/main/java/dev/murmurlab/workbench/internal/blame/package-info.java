/** Says whose failure it is: the input's, a user's hash's, the machine's or ours. */
@NullMarked
package dev.murmurlab.workbench.internal.blame;

import org.jspecify.annotations.NullMarked;
