package dev.murmurlab.battery.internal.check.pool;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
import dev.murmurlab.battery.internal.kernel.CollisionCounter;
import dev.murmurlab.battery.internal.kernel.RadixSort;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.PoolView;
import dev.murmurlab.battery.internal.stats.Occupancy;
import dev.murmurlab.battery.internal.stats.Tails;
import dev.murmurlab.filter.engine.PrimeGrid;
import dev.murmurlab.filter.engine.ScatteredShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/**
 * Keys minus distinct values, in the whole hash, its high bits, its low bits and its grid address.
 *
 * <p>Only an excess counts, since a sound hash may be one-to-one on short keys. The count is
 * distributed as a sum of independent indicators, so the Poisson tail errs on the safe side.
 */
final class CollisionCheck implements PoolCheck {

  private final CollisionCounter counter;
  private final WorstMeasurement worst;

  CollisionCheck(int largest) {
    counter = new CollisionCounter(largest);
    worst = new WorstMeasurement(Check.COLLISIONS, PoolSample.tooFew(largest));
  }

  /** A part of a value, with the number of forms that it can take. */
  private record Part(Observation.Part kind, int bits, double forms, LongUnaryOperator of) {}

  @Override
  public void measure(PoolSample sample, long[] values, int count) {
    int width = sample.width();
    // From where a value is rarely taken twice, to where one collision would be a surprise.
    int scale = Bits.log2(Math.max(1, count));
    int fewest = Math.min(width, (scale + 4) & -2);
    int[] high = measureWhole(sample, values, count, fewest);
    if (count < PoolSample.FEWEST) {
      return;
    }
    int[] low = counter.countLow(values, count, fewest, width);
    for (int bits = fewest; bits < Math.min(width, 2 * scale + 12); bits += 2) {
      long top = ~Bits.mask(Long.SIZE - bits);
      int rest = width - bits;
      double forms = Math.scalb(1.0, bits);
      offer(sample, new Part(Observation.Part.HIGH, bits, forms, v -> v & top), high[bits], count);
      offer(sample, new Part(Observation.Part.LOW, bits, forms, v -> v << rest), low[bits], count);
    }
    measureAddresses(sample, values, count);
  }

  /**
   * Measures only the whole values, and returns their collisions by high bits from some number on.
   */
  int[] measureWhole(PoolSample sample, long[] values, int count, int fewestBits) {
    int width = sample.width();
    int[] high = counter.countHigh(values, count, Math.min(width, fewestBits));
    // A collision among a handful of keys is telling. The lack of one is not.
    if (count >= PoolSample.FEWEST || high[width] > 0) {
      Part whole = new Part(Observation.Part.ALL, width, Math.scalb(1.0, width), value -> value);
      offer(sample, whole, high[width], count);
    }
    if (sample.hash().lane() == HashLane.FIRST_HALF
        && sample.view().equals(PoolView.HASHES)
        && high[width] > 0) {
      measureBothHalves(sample, colliding(sample.pool(), values));
    }
    return high;
  }

  /** The inputs behind the collisions that {@link #measureWhole} has just counted. */
  CollidingInputs colliding(Pool pool, long[] hashes) {
    return new CollidingInputs(pool, hashes, counter);
  }

  /**
   * Keys that collide in all 128 bits are among those that collide in the first half. An ideal hash
   * all but never has any, so where there are none this is not counted as a measurement.
   */
  private void measureBothHalves(PoolSample sample, CollidingInputs colliding) {
    List<HashInput> witness = new ArrayList<>();
    int observed = 0;
    for (List<HashInput> group : colliding.groups()) {
      Map<Long, HashInput> bySecondHalf = new HashMap<>();
      for (HashInput input : group) {
        sample.hash().value(input.buffer(), KeyBuffer.MARGIN, input.length(), input.seed());
        HashInput earlier = bySecondHalf.putIfAbsent(sample.hash().secondWord(), input);
        if (earlier != null && observed++ == 0) {
          witness.addAll(List.of(earlier, input));
        }
      }
    }
    if (observed > 0 && colliding.complete()) {
      int bits = 2 * Long.SIZE;
      int count = sample.pool().size();
      double expected = Occupancy.expectedCollisions(count, Math.scalb(1.0, bits));
      Observation seen =
          new Observation.Repeats(
              sample.pool(), sample.view(), Observation.Part.ALL, bits, () -> witness);
      worst.offer(
          new Measurement(
              Check.COLLISIONS,
              count,
              observed,
              expected,
              (double) observed / count,
              Tails.poisson(observed, expected),
              new Observation.InLane(HashLane.WHOLE, seen)));
    }
  }

  private void measureAddresses(PoolSample sample, long[] values, int count) {
    ScatteredShape shape = new ScatteredShape(PrimeGrid.atLeast(count / 4), 1);
    if (!DistributionCheck.coversEvenly(sample, shape.bits(), count)) {
      return;
    }
    long[] taken = new long[shape.words()];
    for (int i = 0; i < count; i++) {
      long bit = shape.bit(values[i], 0);
      taken[(int) (bit >>> 6)] |= 1L << bit;
    }
    int distinct = 0;
    for (long word : taken) {
      distinct += Long.bitCount(word);
    }
    Part address =
        new Part(
            Observation.Part.GRID_ADDRESS,
            sample.width(),
            (double) shape.bits(),
            value -> shape.bit(value, 0) << 24);
    offer(sample, address, count - distinct, count);
  }

  private void offer(PoolSample sample, Part part, int observed, int count) {
    double expected = Occupancy.expectedCollisions(count, part.forms());
    double log10p = observed < expected + 1 && expected > 1 ? 0 : Tails.poisson(observed, expected);
    worst.offer(
        log10p,
        () ->
            new Measurement(
                Check.COLLISIONS,
                count,
                observed,
                expected,
                Math.max(0, (observed - expected) / (count - expected)),
                log10p,
                new Observation.Repeats(
                    sample.pool(),
                    sample.view(),
                    part.kind(),
                    part.bits(),
                    () -> witness(sample, part))));
  }

  /** Hashes the pool again: that costs a failing hash a little time, and saves keeping the keys. */
  private static List<HashInput> witness(PoolSample sample, Part part) {
    long[] values = new long[sample.pool().size()];
    sample.hash().hashAll(sample.pool(), values);
    int count = sample.view().apply(values, values.length);
    for (int i = 0; i < count; i++) {
      values[i] = part.of().applyAsLong(values[i]);
    }
    long[] sorted = new long[count];
    new RadixSort().sort(values, count, sorted);
    for (int i = 1; i < count; i++) {
      if (sorted[i] == sorted[i - 1]) {
        int first = indexOf(sorted[i], values, 0);
        int second = indexOf(sorted[i], values, first + 1);
        return sample.inputs(first, second);
      }
    }
    return List.of();
  }

  private static int indexOf(long value, long[] values, int from) {
    int index = from;
    while (values[index] != value) {
      index++;
    }
    return index;
  }

  @Override
  public Measurement worst() {
    return worst.measurement();
  }
}
