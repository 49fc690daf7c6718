/** Writes a report as a page, Markdown, CSV and JUnit XML, and escapes all text. */
@NullMarked
package dev.murmurlab.workbench.internal.report.render;

import org.jspecify.annotations.NullMarked;
