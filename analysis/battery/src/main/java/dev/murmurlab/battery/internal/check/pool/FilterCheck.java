package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.stats.Occupancy;
import dev.murmurlab.battery.internal.stats.Tails;
import dev.murmurlab.filter.engine.Cells;
import dev.murmurlab.filter.engine.Shape;
import dev.murmurlab.filter.engine.Sizing;

/**
 * Puts every other key of a pool into a real filter's cells and asks for the rest, so that absent
 * keys are as like the present ones as can be. Too many false positives count against the hash, and
 * so do too few bits set.
 */
final class FilterCheck implements PoolCheck {
  private static final double RATE = 0.001;
  private static final int MOST_KEYS = 1 << 22;

  /**
   * Bounds the false positives' variance over their mean. Queries that meet in a crowded cell make
   * it about 1.05.
   */
  private static final double DISPERSION = 1.25;

  private final WorstMeasurement worst;

  FilterCheck(int largest) {
    boolean enough = largest >= 2 * PoolSample.FEWEST;
    worst =
        new WorstMeasurement(
            Check.FILTER, enough ? Observation.Unsuited.TOO_NARROW : PoolSample.tooFew(largest));
  }

  @Override
  public void measure(PoolSample sample, long[] values, int count) {
    double forms = Math.scalb(1.0, sample.width());
    int keys = (int) Math.min(Math.min(count / 2, MOST_KEYS), forms * RATE);
    if (!sample.view().equals(PoolView.HASHES) || keys < PoolSample.FEWEST) {
      return;
    }
    Shape shape = new Sizing(keys, RATE, false).blocked();
    // A GridFilter would mix a hash that it does not know once more, and so hide its weak bits.
    Cells filter = Cells.allocate(shape, /* singleWriter= */ true);
    boolean narrow = sample.width() < Long.SIZE;
    for (int i = 0; i < keys; i++) {
      filter.add(narrow ? stretched(values[2 * i]) : values[2 * i]);
    }
    int hits = 0;
    for (int i = 0; i < keys; i++) {
      hits += filter.contains(narrow ? stretched(values[2 * i + 1]) : values[2 * i + 1]) ? 1 : 0;
    }
    // An ideal narrow hash also collides, which adds false positives and leaves bits clear.
    double repeats = Occupancy.expectedCollisions(keys, forms);
    double expectedHits = keys * (shape.expectedRate(keys) + keys / forms);
    worst.offer(falsePositives(sample, keys, hits, expectedHits));
    worst.offer(bitsSet(sample, keys, filter.bitsSet(), shape, repeats));
  }

  /** A filter takes 64 bits. Stretching a narrow hash adds no collision and removes none. */
  private static long stretched(long value) {
    return Bits.scramble(Bits.scramble(value));
  }

  private static Measurement falsePositives(
      PoolSample sample, int keys, int hits, double expected) {
    return new Measurement(
        Check.FILTER,
        keys,
        hits,
        expected,
        Math.max(0, (hits - expected) / (keys - expected)),
        Tails.poisson((long) (hits / DISPERSION), expected / DISPERSION),
        new Observation.FalsePositives(sample.pool()));
  }

  private static Measurement bitsSet(
      PoolSample sample, int keys, long set, Shape shape, double repeats) {
    double expected = shape.expectedBitsSet(keys - (long) Math.ceil(repeats));
    double variance = shape.bitsSetVariance(keys) + repeats * shape.probes() * shape.probes();
    // Uneven cells waste bits in proportion to their chi-square, which bounds the skew.
    double degrees = shape.grid().cells();
    double shortfall = (expected - set) * Math.sqrt(2 * degrees / variance);
    return new Measurement(
        Check.FILTER,
        keys,
        (double) set,
        expected,
        Math.max(0, 1 - set / expected),
        Tails.chiSquare(degrees + shortfall, degrees),
        new Observation.BitsSet(sample.pool(), shape.bits()));
  }

  @Override
  public Measurement worst() {
    return worst.measurement();
  }
}
