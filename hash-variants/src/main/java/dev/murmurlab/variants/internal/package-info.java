/**
 * Not API. A file goes through source and parse to a program, which emit, analysis and weakness
 * read.
 */
@NullMarked
package dev.murmurlab.variants.internal;

import org.jspecify.annotations.NullMarked;
