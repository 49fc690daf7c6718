package dev.murmurlab.battery;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.fit.FitJudge;
import dev.murmurlab.battery.internal.fit.KeyNames;
import dev.murmurlab.battery.internal.fit.TableRules;
import dev.murmurlab.battery.internal.fit.kind.Placement;
import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.KeyGroups;
import dev.murmurlab.battery.internal.fit.table.FitSetup;
import dev.murmurlab.battery.internal.fit.table.Level;
import dev.murmurlab.battery.internal.fit.table.TableLayout;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * The shape of a user's hash table or set of partitions, in which to try a hash on the user's keys.
 * Immutable and thread-safe. Each method refuses what no such table can be, with an {@code
 * IllegalArgumentException} that names the value and the rule.
 *
 * <pre>{@code
 * Fit fit = BucketTable.of(12, Reduction.POSITIVE_MOD).fit(hash, keys, 0);
 * System.out.println(fit.summary());
 * }</pre>
 */
public final class BucketTable {
  /** How many times a fair share is too much, unless {@link #withTolerance} says otherwise. */
  public static final double DEFAULT_TOLERANCE = 1.25;

  private static final int LARGEST_HASH_MAP = 1 << 30;

  private final List<TableLayout> levels;

  /** Empty for every kind that the keys allow. */
  private final List<TableKind> kinds;

  private final double tolerance;
  private final Function<byte[], String> names;

  private BucketTable(
      List<TableLayout> levels,
      List<TableKind> kinds,
      double tolerance,
      Function<byte[], String> names) {
    TableRules.check(levels, kinds);
    this.levels = levels;
    this.kinds = kinds;
    this.tolerance = tolerance;
    this.names = names;
  }

  private static BucketTable of(TableLayout layout, TableKind... kinds) {
    return new BucketTable(List.of(layout), List.of(kinds), DEFAULT_TOLERANCE, KeyNames::of);
  }

  /**
   * A table of 2 to 2³¹ buckets. Unless {@link #as} says what it is, it is judged as chained, as
   * linear if the keys fit, and as partitions if keys repeat.
   */
  public static BucketTable of(long buckets, Reduction reduction) {
    return of(new TableLayout.Reduced(buckets, Objects.requireNonNull(reduction, "reduction")));
  }

  /**
   * A prime grid, addressed as the filter's is: a key's row and column are the remainders of its
   * unsigned hash by the two sides, which are different primes. Each cell is a chained bucket.
   */
  public static BucketTable grid(int rows, int columns) {
    return of(new TableLayout.Gridded(PrimeGrid.of(rows, columns)), TableKind.CHAINED);
  }

  /**
   * The table of a {@code java.util.HashMap} with this capacity, which it rounds up to a power of
   * two. The hash is the keys' {@code hashCode}, and the table stirs it with {@code h ^ h >>> 16}.
   */
  public static BucketTable hashMap(long capacity) {
    TableRules.require(
        capacity >= 2 && capacity <= LARGEST_HASH_MAP,
        format("a HashMap has 2 to %d buckets, not %d", LARGEST_HASH_MAP, capacity));
    Addressing table = new Addressing.Spread(powerOfTwoFrom(capacity));
    return of(new TableLayout.OfHashCodes(table), TableKind.CHAINED);
  }

  /** The table that a {@code new HashMap<>()} has grown to when it holds so many keys. */
  public static BucketTable hashMapFor(int keys) {
    return hashMap(Math.min(LARGEST_HASH_MAP, Math.max(16, (4L * keys + 2) / 3)));
  }

  /** The number of key groups that Flink chooses for so many tasks, unless its job states one. */
  public static int flinkKeyGroups(int tasks) {
    long groups = Math.max(128, powerOfTwoFrom(Math.max(2, tasks + tasks / 2L)));
    return (int) Math.min(KeyGroups.MOST, groups);
  }

  /**
   * Flink's tasks after {@code keyBy}, as partitions. The hash is the keys' {@code hashCode}.
   *
   * @param keyGroups the job's maximum parallelism
   */
  public static BucketTable flink(int tasks, int keyGroups) {
    TableRules.require(
        tasks <= keyGroups && keyGroups <= KeyGroups.MOST,
        format(
            "Flink takes up to %d key groups, and no more tasks than groups, not %d groups and %d"
                + " tasks",
            KeyGroups.MOST, keyGroups, tasks));
    return of(new TableLayout.OfHashCodes(new KeyGroups(tasks, keyGroups)), TableKind.PARTITIONS);
  }

  /**
   * A consistent-hashing ring, on which a key belongs to the first point at or after its hash. If
   * keys repeat, the nodes are judged as partitions too.
   *
   * @param nodes their names
   * @param points how many each node has
   * @param pointName the text whose hash is a point, such as "{node}-{i}": {@code {node}} stands
   *     for the node's name, and {@code {i}} for the point's number from 0
   */
  public static BucketTable ring(List<String> nodes, int points, String pointName) {
    return of(new TableLayout.Nodes(List.copyOf(nodes), points, pointName));
  }

  private static long powerOfTwoFrom(long least) {
    return 2 * Long.highestOneBit(least - 1);
  }

  /** The same table, judged as these kinds and no others. */
  public BucketTable as(TableKind kind, TableKind... others) {
    return new BucketTable(levels, List.copyOf(EnumSet.of(kind, others)), tolerance, names);
  }

  /**
   * Two levels, judged jointly: each bucket of this table is divided as {@code second} is, as
   * workers are into threads. All else is taken from this table.
   */
  public BucketTable then(BucketTable second) {
    List<TableLayout> both = new ArrayList<>(levels);
    both.addAll(second.levels);
    return new BucketTable(both, kinds, tolerance, names);
  }

  /**
   * Sets how many times a fair share, at least 1, the fullest may get for a cause that no hash can
   * mend. A hash that does worse than an ideal one fails whatever the tolerance.
   */
  public BucketTable withTolerance(double times) {
    TableRules.require(
        times >= 1 && Double.isFinite(times),
        "a tolerance is a number of fair shares, at least 1, not " + times);
    return new BucketTable(levels, kinds, times, names);
  }

  /** Sets what a fit calls a key, which is otherwise its text or its hex. */
  public BucketTable withKeyNames(Function<byte[], String> nameOfKey) {
    return new BucketTable(levels, kinds, tolerance, nameOfKey);
  }

  /** The number of buckets; with two levels, of pairs of them. */
  public long buckets() {
    return TableRules.buckets(levels);
  }

  /** The most distinct keys that it holds: its slots if it is linear, and otherwise any number. */
  public long capacity() {
    return kinds.contains(TableKind.LINEAR) ? buckets() : Long.MAX_VALUE;
  }

  /**
   * The kinds that the table is judged as with these keys. It refuses no keys, and more keys than a
   * linear table has slots.
   */
  public List<TableKind> kindsFor(UserKeys keys) {
    return TableRules.kinds(levels, kinds, keys.size(), keys.rows());
  }

  /**
   * Places the keys, and compares the table with an ideal hash's. It runs on this thread, and takes
   * time and memory for the keys, whatever the number of buckets.
   *
   * @param seed the hash's seed, which is cut to its seed width. Two levels both take it
   * @throws TestedHashException if the hash throws, with that as its cause, or does not repeat
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Fit fit(TestedHash hash, UserKeys keys, long seed) {
    return fit(levels.stream().map(layout -> new Level(layout, hash, seed)).toList(), keys);
  }

  /** The same for two levels, of which the second has a hash or a seed of its own. */
  public Fit fit(TestedHash hash, UserKeys keys, long seed, TestedHash second, long secondSeed) {
    TableRules.require(levels.size() == 2, "a second hash needs a table of two levels");
    return fit(
        List.of(new Level(levels.get(0), hash, seed), new Level(levels.get(1), second, secondSeed)),
        keys);
  }

  private Fit fit(List<Level> hashed, UserKeys keys) {
    hashed.forEach(level -> TableRules.checkWidth(levels, kinds, level.hash().width()));
    FitSetup setup = new FitSetup(hashed, kindsFor(keys), tolerance, false);
    return new FitJudge(new Placement(setup, keys.stored(), i -> names.apply(keys.key(i)))).fit();
  }
}
