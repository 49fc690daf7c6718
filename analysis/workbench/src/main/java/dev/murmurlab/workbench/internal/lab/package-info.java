/** Runs the battery's trials, on this machine or elsewhere. */
@NullMarked
package dev.murmurlab.workbench.internal.lab;

import org.jspecify.annotations.NullMarked;
