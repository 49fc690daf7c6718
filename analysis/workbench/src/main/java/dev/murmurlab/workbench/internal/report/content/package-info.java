/** What the report of each kind of run says. */
@NullMarked
package dev.murmurlab.workbench.internal.report.content;

import org.jspecify.annotations.NullMarked;
