package dev.murmurlab.workbench.internal.pair;

import dev.murmurlab.workbench.internal.pair.scan.HashBench;
import dev.murmurlab.workbench.internal.pair.scan.KeyPair;
import dev.murmurlab.workbench.internal.pair.scan.SeedOrder;

/** A pair that has collided once or more, and what further seeds have shown of it. */
final class Lead {
  /** After so many collisions a share is known within about 6%. */
  private static final int ENOUGH = 1024;

  private static final double NEARLY_ALL = 0.97;

  final KeyPair pair;
  final long witness;
  final String family;
  final boolean climbed;

  /** Whether chance, in a hash of few bits, is a poor explanation of its first collision. */
  final boolean credible;

  private final double guess;
  private long seeds;
  private long collisions;

  /**
   * A new lead.
   *
   * @param witness a seed under which it collides
   * @param guess its share of seeds, as far as the way it was found suggests one
   */
  Lead(KeyPair pair, long witness, String family, boolean climbed, boolean credible, double guess) {
    this.pair = pair;
    this.witness = witness;
    this.family = family;
    this.climbed = climbed;
    this.credible = credible;
    this.guess = guess;
  }

  /** The seeds that {@link #tryMore} would try: as many again. */
  long nextSeeds(SeedOrder order) {
    return Math.min(Math.max(64, seeds), order.size() - seeds);
  }

  void tryMore(HashBench bench, SeedOrder order) {
    long count = nextSeeds(order);
    // Starting at the witness would count it again, and leads must not share their luck.
    long start = pair.hashCode() * 0x9e3779b97f4a7c15L;
    collisions += bench.count(pair, order, start + seeds, count).collisions();
    seeds += count;
  }

  boolean isUntried() {
    return seeds == 0;
  }

  boolean hasRecurred() {
    return collisions > 0;
  }

  boolean isWellMeasured(SeedOrder order) {
    return collisions >= ENOUGH || seeds == order.size();
  }

  boolean collidesNearlyAlways() {
    return seeds > 0 && collisions >= NEARLY_ALL * seeds;
  }

  /** Its share if it has been unlucky so far. */
  double hope() {
    return collisions == 0 ? estimate() : Math.min(1, (collisions + 2 * spread()) / seeds);
  }

  /** A cautious estimate of its share, so that a lucky few collisions do not beat a solid many. */
  double estimate() {
    return collisions == 0 ? 1 / (seeds + 1 / guess) : (collisions - 0.75 * spread()) / seeds;
  }

  private double spread() {
    return Math.sqrt(collisions * (1 - (double) collisions / seeds));
  }
}
