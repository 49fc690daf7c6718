package dev.murmurlab.battery.internal.fit.kind;

import dev.murmurlab.battery.internal.fit.ideal.IdealLoads;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import org.jspecify.annotations.Nullable;

/** The hashes of distinct keys in one table, beside an ideal hash's. */
final class Scatter {
  final long[] hashes;
  final Addressing table;
  final BucketLoads loads;
  final IdealLoads ideal;
  final Unevenness unevenness;

  /** Takes the ideal, which is slow to work out, from {@code earlier} if that has the same. */
  Scatter(long[] hashes, Addressing table, @Nullable Scatter earlier) {
    this.hashes = hashes;
    this.table = table;
    loads = new BucketLoads(hashes, hashes.length, table);
    ideal =
        earlier != null
                && earlier.hashes.length == hashes.length
                && earlier.table.buckets() == table.buckets()
                && earlier.table.shares().equals(table.shares())
            ? earlier.ideal
            : new IdealLoads(table, hashes.length);
    unevenness = Unevenness.of(loads, ideal);
  }

  int bucket(int key) {
    return table.bucket(hashes[key]);
  }

  /**
   * Whether the loads are uneven for a table whose buckets are all alike, which this may not be.
   */
  boolean isUnfair() {
    IdealLoads fair = new IdealLoads(Addressing.Cells.fair(table.buckets()), hashes.length);
    return Unevenness.of(loads, fair).fails();
  }
}
