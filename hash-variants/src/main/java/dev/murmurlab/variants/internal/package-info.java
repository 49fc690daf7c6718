/** What compiled variants call from their own class loaders. Not API. */
@NullMarked
package dev.murmurlab.variants.internal;

import org.jspecify.annotations.NullMarked;
