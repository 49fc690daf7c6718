/** What a report says about a search. */
@NullMarked
package dev.murmurlab.workbench.internal.report.content.search;

import org.jspecify.annotations.NullMarked;
