/**
 * Repeats the experiment of Nayak and Patgiri's robustBF paper (arXiv 2106.04365), and adds the
 * query sets that explain its results.
 */
@NullMarked
package dev.murmurlab.workbench.internal.paper;

import org.jspecify.annotations.NullMarked;
