/**
 * Draws axes, marks, labels and legends as SVG. A figure has one layout, which a page only scales,
 * so what does not overlap here overlaps in no window and in no saved file.
 */
@NullMarked
package dev.murmurlab.workbench.internal.report.plot;

import org.jspecify.annotations.NullMarked;
