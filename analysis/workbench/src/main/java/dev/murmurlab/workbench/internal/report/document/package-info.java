/** The parts that a report is made of, as plain text and numbers, and how it spells them. */
@NullMarked
package dev.murmurlab.workbench.internal.report.document;

import org.jspecify.annotations.NullMarked;
