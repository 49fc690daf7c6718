package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.Fit.LoadRange;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.ToDoubleBiFunction;

/** The data of a picture of loads. */
public final class LoadRanges {
  private static final int MOST_EQUAL_RANGES = 24;
  private static final int MOST_LISTED_LOADS = 256;

  private LoadRanges() {}

  /** The load of each bucket, or nothing if they are too many to draw. */
  public static List<Integer> listed(BucketLoads loads) {
    return loads.buckets() > MOST_LISTED_LOADS
        ? List.of()
        : Arrays.stream(loads.byResidue((int) loads.buckets())).boxed().toList();
  }

  /**
   * How many buckets have each load.
   *
   * @param usual the least and the greatest load that an ideal hash often shows
   * @param ideal its mean number of buckets with loads from one number to another
   */
  public static List<LoadRange> histogram(
      BucketLoads loads, int[] usual, ToDoubleBiFunction<Integer, Integer> ideal) {
    int[] edges = edges(loads, usual);
    List<LoadRange> ranges = new ArrayList<>();
    for (int i = 1; i < edges.length; i++) {
      int least = edges[i - 1];
      int most = edges[i] - 1;
      long buckets = holding(loads.bucketsByLoad(), least, most);
      ranges.add(new LoadRange(least, most, buckets, ideal.applyAsDouble(least, most)));
    }
    return ranges;
  }

  /** The buckets with loads from {@code least} to {@code most}. */
  public static long holding(NavigableMap<Integer, Long> bucketsByLoad, int least, int most) {
    return bucketsByLoad.subMap(least, true, most, true).values().stream().reduce(0L, Long::sum);
  }

  /**
   * The first load of each range, and the load after the last. The ranges are equal where an ideal
   * hash's loads lie, and double from there, so that one huge bucket does not flatten the picture.
   */
  private static int[] edges(BucketLoads loads, int[] usual) {
    int width = (usual[1] - usual[0]) / MOST_EQUAL_RANGES + 1;
    NavigableSet<Integer> edges = new TreeSet<>();
    for (int load = usual[0]; load <= usual[1] + width; load += width) {
      edges.add(load);
    }
    for (int step = width; edges.last() <= loads.maxLoad(); step *= 2) {
      edges.add(edges.last() + step);
    }
    for (int step = width; edges.first() > loads.minLoad(); step *= 2) {
      edges.add(Math.max(0, edges.first() - step));
    }
    if (edges.first() == 0) {
      edges.add(1);
    }
    return edges.stream().mapToInt(Integer::intValue).toArray();
  }
}
