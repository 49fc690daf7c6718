/**
 * Holds today's code to what each release wrote and offered. The fixtures, in {@code
 * resources/released/COMMIT}, came from that commit's own jar. Never write them again: a later
 * release adds fixtures beside them.
 */
package dev.murmurlab.workbench.internal.release;
