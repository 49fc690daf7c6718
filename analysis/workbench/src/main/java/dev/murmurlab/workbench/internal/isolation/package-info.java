/** Keeps one hash from harming the rest: a user's runs in a child JVM, where it can be stopped. */
@NullMarked
package dev.murmurlab.workbench.internal.isolation;

import org.jspecify.annotations.NullMarked;
