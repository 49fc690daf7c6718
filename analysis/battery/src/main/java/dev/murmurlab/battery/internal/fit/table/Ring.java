package dev.murmurlab.battery.internal.fit.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** A consistent-hashing ring: a key belongs to the node of the first point at or after its hash. */
public final class Ring implements Addressing {
  private final TableLayout.Nodes nodes;
  private final int width;

  /** The points in signed order. A ring has no start, so unsigned order gives the same owners. */
  private final long[] points;

  private final int[] owners;

  Ring(TableLayout.Nodes nodes, int width, ToLongFunction<byte[]> hash) {
    this.nodes = nodes;
    this.width = width;
    long[] hashes = new long[nodes.names().size() * nodes.points()];
    for (int i = 0; i < hashes.length; i++) {
      String name =
          nodes
              .pointName()
              .replace(TableLayout.Nodes.NUMBER, Integer.toString(i % nodes.points()))
              .replace(TableLayout.Nodes.NODE, nodes.names().get(i / nodes.points()));
      hashes[i] = hash.applyAsLong(name.getBytes(UTF_8)) << -width;
    }
    long[] sorted = hashes.clone();
    Arrays.sort(sorted);
    points =
        IntStream.range(0, sorted.length)
            .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
            .mapToLong(i -> sorted[i])
            .toArray();
    owners = new int[points.length];
    // Of two points with one hash the later stays, as in a sorted map.
    for (int i = 0; i < hashes.length; i++) {
      owners[Arrays.binarySearch(points, hashes[i])] = i / nodes.points();
    }
  }

  /** The nodes, in the order of their buckets. */
  public TableLayout.Nodes nodes() {
    return nodes;
  }

  @Override
  public long buckets() {
    return nodes.buckets();
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int bucket(long hash) {
    int found = Arrays.binarySearch(points, hash << -width);
    return owners[found >= 0 ? found : ~found % points.length];
  }

  /** The shares before the points are hashed, when no node is likelier than another. */
  @Override
  public List<Share> shares() {
    return Cells.fair(buckets()).shares();
  }

  /** The part of the ring that each node owns. */
  public double[] arcs() {
    double[] arcs = new double[nodes.names().size()];
    double previous = Math.scalb((double) points[points.length - 1], -Long.SIZE) - 1;
    for (int i = 0; i < points.length; i++) {
      double at = Math.scalb((double) points[i], -Long.SIZE);
      arcs[owners[i]] += at - previous;
      previous = at;
    }
    return arcs;
  }
}
