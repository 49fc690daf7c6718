package dev.murmurlab.workbench.internal.search;

/**
 * How a candidate did in one round of a race.
 *
 * @param survived whether it goes on
 * @param value its score, if it does; lower is better
 */
record Score(boolean survived, double value) {}
