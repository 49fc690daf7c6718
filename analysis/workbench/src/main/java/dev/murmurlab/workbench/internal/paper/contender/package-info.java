/** The filters that the paper's experiment compares, each with its theory. */
@NullMarked
package dev.murmurlab.workbench.internal.paper.contender;

import org.jspecify.annotations.NullMarked;
