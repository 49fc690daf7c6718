package dev.murmurlab.battery.internal.fit;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.internal.fit.table.TableLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which tables exist, and which kinds a table is judged as. Each refusal is one line. */
public final class TableRules {
  private static final int FEWEST_REGISTERS = 16;
  private static final int MOST_REGISTERS = 1 << 24;

  /** With so many, no load or range of loads overflows an {@code int}. */
  private static final long MOST_ROWS = 500_000_000;

  private TableRules() {}

  /** Refuses what the user gave, unless the rule holds. */
  public static void require(boolean holds, String message) {
    if (!holds) {
      throw new RefusedRunException(message);
    }
  }

  /** The buckets of the only level, or the pairs of two. */
  public static long buckets(List<TableLayout> levels) {
    return levels.stream().mapToLong(TableLayout::buckets).reduce(1, Math::multiplyExact);
  }

  /** Refuses levels that cannot be, or cannot be these kinds. */
  public static void check(List<TableLayout> levels, List<TableKind> kinds) {
    require(levels.size() <= 2, "a table has one level or two, not " + levels.size());
    for (TableLayout level : levels) {
      if (level instanceof TableLayout.Nodes ring) {
        check(ring);
        require(levels.size() == 1, "a ring cannot be one of two levels");
      }
      require(
          level.buckets() >= 2 && level.buckets() <= TableLayout.MOST_BUCKETS,
          "a table has 2 to " + TableLayout.MOST_BUCKETS + " buckets, not " + level.buckets());
    }
    long buckets = buckets(levels);
    require(
        buckets <= TableLayout.MOST_BUCKETS,
        "two levels have up to " + TableLayout.MOST_BUCKETS + " pairs of buckets, not " + buckets);
    require(
        levels.size() == 1 || List.of(TableKind.CHAINED, TableKind.PARTITIONS).containsAll(kinds),
        "two levels are judged as chained or as partitions, and as no other kind");
    require(
        isRing(levels)
            ? kinds.isEmpty() || kinds.equals(List.of(TableKind.RING))
            : !kinds.contains(TableKind.RING),
        "a ring is made from its nodes, and judged as a ring");
    if (kinds.contains(TableKind.HYPERLOGLOG)) {
      require(
          levels.get(0) instanceof TableLayout.Reduced
              && Long.bitCount(buckets) == 1
              && buckets >= FEWEST_REGISTERS
              && buckets <= MOST_REGISTERS,
          format(
              "a sketch has a power of two of registers from %d to %d, which a plain reduction"
                  + " chooses from, not %d",
              FEWEST_REGISTERS, MOST_REGISTERS, buckets));
    }
  }

  private static void check(TableLayout.Nodes ring) {
    require(ring.buckets() >= 2, "a ring has at least 2 nodes, not " + ring.buckets());
    require(
        ring.points() >= 1 && ring.points() * ring.buckets() <= TableLayout.Nodes.MOST_POINTS,
        format(
            "a ring has at least 1 point a node and at most %d in all, not %d for each of %d nodes",
            TableLayout.Nodes.MOST_POINTS, ring.points(), ring.buckets()));
    require(
        ring.pointName().contains(TableLayout.Nodes.NODE)
            && (ring.points() == 1 || ring.pointName().contains(TableLayout.Nodes.NUMBER)),
        "a point's name must hold {node} and {i}, and '" + ring.pointName() + "' does not");
    Set<String> seen = new HashSet<>();
    for (String node : ring.names()) {
      require(seen.add(node), "a ring's nodes must differ, and '" + node + "' is named twice");
    }
  }

  /** Refuses a hash that is too narrow for the points of a ring, a sketch or a real system. */
  public static void checkWidth(List<TableLayout> levels, List<TableKind> kinds, int bits) {
    require(
        bits >= Integer.SIZE
            || !(isRing(levels)
                || kinds.contains(TableKind.HYPERLOGLOG)
                || levels.stream().anyMatch(TableLayout.OfHashCodes.class::isInstance)),
        "this table needs a hash of at least 32 bits, not " + bits);
  }

  /** The kinds that were asked for or, if none was, those that the keys and the size allow. */
  public static List<TableKind> kinds(
      List<TableLayout> levels, List<TableKind> asked, int keys, long rows) {
    require(keys > 0, "there are no keys to place");
    long buckets = buckets(levels);
    List<TableKind> kinds = new ArrayList<>(asked);
    if (asked.isEmpty() || isRing(levels)) {
      kinds = new ArrayList<>(List.of(isRing(levels) ? TableKind.RING : TableKind.CHAINED));
      if (levels.size() == 1 && !isRing(levels) && keys <= buckets) {
        kinds.add(TableKind.LINEAR);
      }
      if (rows > keys) {
        kinds.add(TableKind.PARTITIONS);
      }
    }
    require(
        keys <= buckets || !kinds.contains(TableKind.LINEAR),
        format("a linear table of %,d slots cannot hold %,d distinct keys", buckets, keys));
    require(
        rows <= MOST_ROWS || !kinds.contains(TableKind.PARTITIONS),
        format("partitions are judged on up to %,d rows, not %,d; give a sample", MOST_ROWS, rows));
    return List.copyOf(kinds);
  }

  private static boolean isRing(List<TableLayout> levels) {
    return levels.get(0) instanceof TableLayout.Nodes;
  }
}
