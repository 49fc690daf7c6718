/** The figures of each kind of run. */
@NullMarked
package dev.murmurlab.workbench.internal.report.chart;

import org.jspecify.annotations.NullMarked;
