package dev.murmurlab.workbench.internal.search.population;

import java.util.List;

/**
 * A scored point of a space.
 *
 * @param point a value for each dimension
 * @param identity what it computes, so that two points that give one function count once
 * @param score lower is better
 */
public record ScoredPoint(List<Long> point, String identity, double score) {}
