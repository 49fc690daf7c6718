/** Presents a run's results as files. */
@NullMarked
package dev.murmurlab.workbench.internal.report;

import org.jspecify.annotations.NullMarked;
