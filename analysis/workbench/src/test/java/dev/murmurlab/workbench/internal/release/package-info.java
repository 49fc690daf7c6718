/**
 * Holds today's code to what release 1.0.0 wrote and offered. The fixtures, in {@code
 * resources/released}, came from that release's own jar. Never write them again: a later release
 * adds fixtures beside them.
 */
package dev.murmurlab.workbench.internal.release;
