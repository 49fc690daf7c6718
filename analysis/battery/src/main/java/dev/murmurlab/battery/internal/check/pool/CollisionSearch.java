package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.keys.Seeding;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.List;
import java.util.Set;

/**
 * A key set in which only collisions of the whole hash are looked for. That costs a fifth of all
 * the checks, so its pools can be far larger or far more.
 *
 * <p>Keys that collide are hashed again under further seeds, where an ideal hash has forgotten
 * them. That tells one pair with a cause from thousands that a narrow hash has by chance.
 *
 * @param seeding draws the further seeds
 */
public record CollisionSearch(String keys, List<Pool> pools, Seeding seeding)
    implements KeySetTrial {
  /** Enough to see twice a pair that collides under one seed in 256. */
  private static final int MOST_SEEDS = 2048;

  private static final int FEWEST_SEEDS = 4;

  @Override
  public Set<Check> checks() {
    return Set.of(Check.COLLISIONS);
  }

  @Override
  public long samples() {
    return pools.stream().mapToLong(Pool::size).sum();
  }

  @Override
  public double cost() {
    return pools.stream().mapToDouble(pool -> pool.size() * (18 + pool.length() / 6.0)).sum();
  }

  /** The hashes and their dealt copy. */
  @Override
  public long memory() {
    return 17L * largest();
  }

  private int largest() {
    return pools.stream().mapToInt(Pool::size).max().orElse(0);
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    long[] hashes = new long[largest()];
    CollisionCheck check = new CollisionCheck(hashes.length);
    WorstMeasurement again = new WorstMeasurement(Check.COLLISIONS, Observation.Unsuited.NO_SEED);
    for (Pool pool : pools) {
      hash.hashAll(pool, hashes);
      int collisions =
          check
              .measureWhole(
                  new PoolSample(hash, pool, PoolView.HASHES), hashes, pool.size(), Long.SIZE)[
              hash.width()];
      if (collisions > 0 && seeding.seedWidth() > 0) {
        retest(hash, pool, check.colliding(pool, hashes), again);
      }
    }
    return WorstMeasurement.ofEach(List.of(List.of(check.worst()), List.of(again.measurement())));
  }

  private void retest(
      GuardedHash hash, Pool pool, CollidingInputs colliding, WorstMeasurement worst) {
    List<List<HashInput>> groups = colliding.groups();
    int pairs = groups.stream().mapToInt(group -> group.size() - 1).sum();
    // A narrow hash has many pairs, which together may take about as long as the pool did.
    int affordable = Math.max(FEWEST_SEEDS, Math.min(MOST_SEEDS, pool.size() / Math.max(1, pairs)));
    int seeds = Math.min(affordable, 1 << Math.min(Short.SIZE, seeding.seedWidth()));
    for (List<HashInput> group : groups) {
      KeySetTrial.checkpoint();
      for (HashInput other : group.subList(1, group.size())) {
        worst.offer(retest(hash, pool, group.get(0), other, seeds));
      }
    }
  }

  private Measurement retest(
      GuardedHash hash, Pool pool, HashInput first, HashInput second, int seeds) {
    byte[] one = first.buffer();
    byte[] other = second.buffer();
    int tries = 0;
    int collisions = 0;
    long seedAgain = 0;
    for (int i = 0; i < seeds; i++) {
      long seed = seeding.nthSeed(i);
      if (seed != first.seed()) {
        tries++;
        if (hash.value(one, KeyBuffer.MARGIN, first.length(), seed)
            == hash.value(other, KeyBuffer.MARGIN, second.length(), seed)) {
          collisions++;
          seedAgain = seed;
        }
      }
    }
    double chance = Math.scalb(1.0, -hash.width());
    return new Measurement(
        Check.COLLISIONS,
        tries,
        collisions,
        tries * chance,
        Math.max(0, (double) collisions / tries - chance),
        Tails.binomial(collisions, tries, chance),
        new Observation.CollidingPair(pool, hash.width(), first, second, seedAgain));
  }
}
