package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A key set of one or more pools. Each is hashed once, and all checks read those hashes.
 *
 * @param windowStep the distance between the distribution check's widest windows
 */
public record PoolTrial(String keys, Set<Check> checks, List<Pool> pools, int windowStep)
    implements KeySetTrial {

  @Override
  public double cost() {
    return pools.stream()
        .mapToDouble(p -> p.size() * (p.length() / 5.0 + 20.0 * checks.size() * p.views().size()))
        .sum();
  }

  @Override
  public List<HashLane> lanes() {
    return List.of(HashLane.FIRST_HALF, HashLane.SECOND_HALF, HashLane.XOR_OF_HALVES);
  }

  /** The hashes, their sorted copy and the grid's bits. */
  @Override
  public long memory() {
    return 18L * largest();
  }

  private int largest() {
    return pools.stream().mapToInt(Pool::size).max().orElse(0);
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    Map<Check, PoolCheck> running = new EnumMap<>(Check.class);
    wanted.forEach(check -> running.put(check, start(check)));
    long[] values = new long[largest()];
    for (Pool pool : pools) {
      hash.hashAll(pool, values);
      PoolView applied = PoolView.HASHES;
      for (PoolView view : pool.views()) {
        applied.undo(values, pool.size());
        applied = view;
        int count = view.apply(values, pool.size());
        for (PoolCheck check : running.values()) {
          KeySetTrial.checkpoint();
          check.measure(new PoolSample(hash, pool, view), values, count);
        }
      }
    }
    return running.values().stream().map(PoolCheck::worst).toList();
  }

  private PoolCheck start(Check check) {
    return switch (check) {
      case DISTRIBUTION -> new DistributionCheck(largest(), windowStep);
      case COLLISIONS -> new CollisionCheck(largest());
      case FILTER -> new FilterCheck(largest());
      default -> throw new AssertionError(check + " does not run on pools");
    };
  }
}
