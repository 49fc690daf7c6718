package dev.murmurlab.battery.internal.fit;

import static dev.murmurlab.battery.Reduction.FLOOR_MOD;
import static dev.murmurlab.battery.Reduction.MASK;
import static dev.murmurlab.battery.Reduction.MOD;
import static dev.murmurlab.battery.Reduction.RANGE;
import static dev.murmurlab.battery.TableKind.CHAINED;
import static dev.murmurlab.battery.TableKind.HYPERLOGLOG;
import static dev.murmurlab.battery.TableKind.LINEAR;
import static dev.murmurlab.battery.TableKind.PARTITIONS;
import static dev.murmurlab.battery.TableKind.RING;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.fit.kind.Placement;
import dev.murmurlab.battery.internal.fit.table.Addressing.KeyGroups;
import dev.murmurlab.battery.internal.fit.table.FitSetup;
import dev.murmurlab.battery.internal.fit.table.Level;
import dev.murmurlab.battery.internal.fit.table.TableLayout;
import dev.murmurlab.battery.internal.keys.StoredKeys;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * An ideal hash in one table under seed after seed, through all that gives a fit its verdict. It
 * serves the calibration test, and its longer run in the benchmarks.
 *
 * @param rows how often the key with each index occurs
 * @param secondSeed what the second level adds to the seed
 */
public record IdealPlacements(
    String name,
    int keys,
    IntUnaryOperator rows,
    int width,
    List<TableKind> kinds,
    List<TableLayout> levels,
    long secondSeed) {

  /** Of each kind, tables in which a textbook test goes wrong, and an ordinary one. */
  public static List<IdealPlacements> regimes() {
    return List.of(
        of("2", 50, 64, CHAINED, table(2, MOD)),
        of("12, `floor-mod`", 500, 32, CHAINED, table(12, FLOOR_MOD)),
        of("2³¹", 50, 64, CHAINED, table(1L << 31, MOD)),
        of("128", 96, 32, LINEAR, table(128, MASK)),
        of("128", 125, 64, LINEAR, table(128, MASK)),
        of("1,009", 500, 64, LINEAR, table(1009, MOD)),
        of("65,536", 300, 64, LINEAR, table(1 << 16, RANGE)),
        of("200, an 8-bit hash", 100, 8, LINEAR, table(200, MOD)),
        of("8, each key 50 times", 200, 64, PARTITIONS, table(8, MOD)).repeating(key -> 50),
        of("8, 1 to 40 times", 400, 64, PARTITIONS, table(8, MOD)).repeating(key -> 1 + key % 40),
        of("Flink's 12", 500, 32, PARTITIONS, new TableLayout.OfHashCodes(new KeyGroups(12, 128))),
        of("3 of 40 points", 300, 32, RING, ring(3, 40)),
        of("20 of 1 point", 30, 64, RING, ring(20, 1)),
        of("16", 500, 32, HYPERLOGLOG, table(16, MASK)),
        of("128", 320, 64, HYPERLOGLOG, table(128, RANGE)),
        of("1,024", 300, 64, HYPERLOGLOG, table(1024, RANGE)),
        twoLevels("8 × 3, one hash", 3, 0),
        twoLevels("8 × 4, two seeds", 4, 1L << 40),
        new IdealPlacements(
            "256, 1 or 2 times",
            150,
            key -> 1 + key % 2,
            64,
            List.of(CHAINED, LINEAR, PARTITIONS),
            List.of(table(256, MASK)),
            0));
  }

  private static IdealPlacements of(
      String name, int keys, int width, TableKind kind, TableLayout table) {
    return new IdealPlacements(name, keys, key -> 1, width, List.of(kind), List.of(table), 0);
  }

  private static IdealPlacements twoLevels(String name, int second, long secondSeed) {
    List<TableLayout> levels = List.of(table(8, MOD), table(second, MOD));
    return new IdealPlacements(name, 300, key -> 1, 32, List.of(CHAINED), levels, secondSeed);
  }

  private IdealPlacements repeating(IntUnaryOperator counts) {
    return new IdealPlacements(name, keys, counts, width, kinds, levels, secondSeed);
  }

  private static TableLayout table(long buckets, Reduction reduction) {
    return new TableLayout.Reduced(buckets, reduction);
  }

  private static TableLayout ring(int nodes, int points) {
    List<String> names = IntStream.range(0, nodes).mapToObj(Integer::toString).toList();
    return new TableLayout.Nodes(names, points, "{node}-{i}");
  }

  /**
   * Of so many runs: how many reach a p-value of 0.1, 0.01 and 0.001, how many blame the hash, and
   * how many fail for another cause.
   */
  public int[] tally(int runs) {
    StoredKeys.Builder stored = new StoredKeys.Builder(new IdealHash(), keys, 4 * keys);
    for (int key = 0; key < keys; key++) {
      stored.add(ByteBuffer.allocate(4).putInt(key).array(), 0, 4, rows.applyAsInt(key));
    }
    TestedHash hash = new TestedHash(new IdealHash(), width, Long.SIZE);
    Placement first = new Placement(setup(hash, -1), stored.build(), Integer::toString);
    int[] tally = new int[5];
    for (int seed = 0; seed < runs; seed++) {
      FitJudge judge = new FitJudge(first.under(setup(hash, seed)));
      double log10p = judge.log10p();
      for (int level = 0; level < 3; level++) {
        tally[level] += log10p <= -1 - level ? 1 : 0;
      }
      judge.cause().ifPresent(cause -> tally[cause == Fit.Cause.HASH ? 3 : 4]++);
    }
    return tally;
  }

  private FitSetup setup(TestedHash hash, long seed) {
    List<Level> hashed =
        IntStream.range(0, levels.size())
            .mapToObj(i -> new Level(levels.get(i), hash, seed + i * secondSeed))
            .toList();
    return new FitSetup(hashed, kinds, BucketTable.DEFAULT_TOLERANCE, false);
  }

  @Override
  public String toString() {
    return kinds + " " + name;
  }
}
