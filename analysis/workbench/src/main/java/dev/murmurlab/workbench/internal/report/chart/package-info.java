/** The data of figures. The scripts that draw them are resources of this package. */
@NullMarked
package dev.murmurlab.workbench.internal.report.chart;

import org.jspecify.annotations.NullMarked;
