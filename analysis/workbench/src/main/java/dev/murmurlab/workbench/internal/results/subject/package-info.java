/** What a run records of one hash or mixer: its definition, trials, time and verdict. */
@NullMarked
package dev.murmurlab.workbench.internal.results.subject;

import org.jspecify.annotations.NullMarked;
