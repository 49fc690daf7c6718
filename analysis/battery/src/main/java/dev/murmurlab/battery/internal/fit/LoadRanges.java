package dev.murmurlab.battery.internal.fit;

import java.util.NavigableSet;
import java.util.TreeSet;

/** Chooses the ranges of a histogram of loads. */
public final class LoadRanges {
  private static final int MOST_EQUAL_RANGES = 24;

  private LoadRanges() {}

  /**
   * The first load of each range, and the load after the last. The ranges are equal where an ideal
   * hash's loads lie, and double from there, so that one huge bucket does not flatten the picture.
   */
  public static int[] edges(BucketLoads loads, IdealLoads ideal) {
    int[] usual = ideal.usualLoads();
    int width = (usual[1] - usual[0]) / MOST_EQUAL_RANGES + 1;
    NavigableSet<Integer> edges = new TreeSet<>();
    for (int load = usual[0]; load <= usual[1] + width; load += width) {
      edges.add(load);
    }
    for (int step = width; edges.last() <= loads.maxLoad(); step *= 2) {
      edges.add(edges.last() + step);
    }
    for (int step = width; edges.first() > loads.bucketsByLoad().firstKey(); step *= 2) {
      edges.add(Math.max(0, edges.first() - step));
    }
    if (edges.first() == 0) {
      edges.add(1);
    }
    return edges.stream().mapToInt(Integer::intValue).toArray();
  }
}
