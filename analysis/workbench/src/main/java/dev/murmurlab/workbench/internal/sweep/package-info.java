/** Varies one or two things of a variant or a mixer, and grades every point. */
@NullMarked
package dev.murmurlab.workbench.internal.sweep;

import org.jspecify.annotations.NullMarked;
