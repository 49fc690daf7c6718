package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.Grid;
import dev.murmurlab.battery.internal.fit.table.Addressing.Mask;
import dev.murmurlab.battery.internal.fit.table.Addressing.Remainder;
import dev.murmurlab.battery.internal.fit.table.Addressing.Scaled;
import dev.murmurlab.battery.internal.fit.table.Addressing.TopBit;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.filter.engine.PrimeGrid;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Random hashes in one chained table. */
record RandomLoads(String name, int keys, Addressing table) {
  /** A table of each kind in which a textbook test goes wrong, and some ordinary ones. */
  static List<RandomLoads> regimes() {
    return List.of(
        new RandomLoads("2", 50, mod(2, 64)),
        new RandomLoads("2", 20_000, mod(2, 64)),
        new RandomLoads("12", 50, mod(12, 32)),
        new RandomLoads("12, `floor-mod`", 2_000, new Remainder(12, 32, TopBit.SIGN)),
        new RandomLoads("64, `mask`", 50, new Mask(64, 64)),
        new RandomLoads("1,000", 50, mod(1_000, 64)),
        new RandomLoads("1,000, `mask`", 1_000, new Mask(1_000, 32)),
        new RandomLoads("1,000, `range`", 8_000, new Scaled(1_000, 64)),
        new RandomLoads("100, an 8-bit hash", 2_000, mod(100, 8)),
        new RandomLoads("479x443", 2_000, new Grid(PrimeGrid.of(479, 443), 64)),
        new RandomLoads("2³¹", 50, mod(1L << 31, 64)),
        new RandomLoads("1.5 billion, a 32-bit hash", 20_000, mod(1_500_000_000, 32)));
  }

  static Addressing mod(long buckets, int width) {
    return new Remainder(buckets, width, TopBit.UNSIGNED);
  }

  /** The loads of so many runs, each with fresh hashes. */
  Stream<BucketLoads> runs(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    long[] hashes = new long[keys];
    return Stream.generate(
            () -> {
              Arrays.setAll(hashes, i -> random.nextLong() >>> -table.width());
              return new BucketLoads(hashes, keys, table);
            })
        .limit(count);
  }

  /** The base-10 logarithms of those runs' p-values. */
  double[] log10ps(int count, long seed) {
    IdealLoads ideal = new IdealLoads(table, keys);
    return runs(count, seed).mapToDouble(loads -> Unevenness.of(loads, ideal).log10p()).toArray();
  }
}
