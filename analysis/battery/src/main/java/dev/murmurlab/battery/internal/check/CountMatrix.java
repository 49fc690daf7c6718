package dev.murmurlab.battery.internal.check;

import java.util.List;

/**
 * The counts of a heat map, row by row, before it has a title.
 *
 * @param inputBits the flipped bit of each row, or none if the rows are something else
 */
public record CountMatrix(
    int columns,
    long samples,
    double expected,
    double deviation,
    List<Integer> counts,
    List<Integer> inputBits) {}
