package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/**
 * A key set of one or more pools. Each is hashed once, and all checks read those hashes.
 *
 * @param windowStep the distance between the distribution check's widest windows
 * @param mostHeld the most hashes held at once. A larger pool is hashed and measured in parts
 * @param lacksSeed whether the pools are small because they vary a seed that the hash does not take
 */
public record PoolTrial(
    String keys,
    Set<Check> checks,
    List<Pool> pools,
    int windowStep,
    int mostHeld,
    boolean lacksSeed)
    implements KeySetTrial {

  @Override
  public long samples() {
    return pools.stream().mapToLong(Pool::size).sum();
  }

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
    return Math.min(mostHeld, pools.stream().mapToInt(Pool::size).max().orElse(0));
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    Map<Check, PoolCheck> running = new EnumMap<>(Check.class);
    wanted.forEach(check -> running.put(check, start(check)));
    long[] values = new long[largest()];
    for (Pool pool : pools) {
      if (pool.size() <= values.length) {
        hash.hashAll(pool, values);
        eachView(
            pool,
            values,
            (view, count) ->
                each(
                    running,
                    check -> check.measure(new PoolSample(hash, pool, view), values, count)));
      } else {
        hash.hashInParts(
            pool,
            values,
            part ->
                eachView(
                    part,
                    values,
                    (view, count) ->
                        each(
                            running,
                            check ->
                                check.measurePart(
                                    new PoolSample(hash, part, view), values, count))));
        for (PoolView view : pool.views()) {
          each(running, check -> check.measureParts(new PoolSample(hash, pool, view)));
        }
      }
    }
    return running.values().stream().map(PoolCheck::worst).map(this::explained).toList();
  }

  private Measurement explained(Measurement measured) {
    return lacksSeed && measured.observation() instanceof Observation.TooFewKeys
        ? measured.of(Observation.Unsuited.NO_SEED)
        : measured;
  }

  /** Turns a pool's hashes into each view's values in turn, and says how many those are. */
  private static void eachView(Pool pool, long[] values, ObjIntConsumer<PoolView> ready) {
    PoolView applied = PoolView.HASHES;
    for (PoolView view : pool.views()) {
      applied.undo(values, pool.size());
      applied = view;
      ready.accept(view, view.apply(values, pool.size()));
    }
  }

  private static void each(Map<Check, PoolCheck> running, Consumer<PoolCheck> step) {
    for (PoolCheck check : running.values()) {
      KeySetTrial.checkpoint();
      step.accept(check);
    }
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
