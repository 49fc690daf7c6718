/** What reports say about hashes that went through the battery. */
@NullMarked
package dev.murmurlab.workbench.internal.report.content.hash;

import org.jspecify.annotations.NullMarked;
