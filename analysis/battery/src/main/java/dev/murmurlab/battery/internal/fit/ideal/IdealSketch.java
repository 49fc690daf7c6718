package dev.murmurlab.battery.internal.fit.ideal;

import dev.murmurlab.battery.internal.fit.table.Registers;
import dev.murmurlab.battery.internal.stats.Tails;

/**
 * What an ideal hash does in a HyperLogLog sketch. The registers compete for keys, which makes them
 * negatively associated, so Chernoff's bound holds their sum as if they were independent.
 */
public final class IdealSketch {
  /** The two statistics that an estimate may come from, each too high or too low. */
  public static final int TRIES = 4;

  private final IdealLoads loads;
  private final int keys;
  private final double registers;

  /** The chance that a register holds each value. */
  private final double[] chances;

  /** The ideal for registers with these loads, whose values go up to {@code greatest}. */
  public IdealSketch(IdealLoads loads, int keys, long registers, int greatest) {
    this.loads = loads;
    this.keys = keys;
    this.registers = (double) registers;
    chances = new double[greatest + 1];
    double below = 0;
    for (int value = 0; value <= greatest; value++) {
      double higher = value == greatest ? 0 : Math.scalb(1 / this.registers, -value);
      double upTo = Math.exp(keys * Math.log1p(-higher));
      chances[value] = upTo - below;
      below = upTo;
    }
  }

  /** The mean number of registers that hold a value. */
  public double holding(int value) {
    return registers * chances[value];
  }

  /** The estimate's standard error, as a part of the true count. */
  public double error() {
    double load = keys / registers;
    return load <= 2.5
        ? Math.sqrt(registers * (Math.expm1(load) - load)) / keys
        : 1.04 / Math.sqrt(registers);
  }

  /** Bounds the chance of an estimate as far off, either way. */
  public double log10p(Registers found) {
    double one =
        found.countsEmpties()
            ? loads.log10pOfEmptyBucketsEitherWay(found.holding(0))
            : log10pOfSum(found.harmonicSum() / registers);
    return Tails.worstOf(TRIES, one);
  }

  private double log10pOfSum(double observedMean) {
    double mean = 0;
    double square = 0;
    for (int value = 0; value < chances.length; value++) {
      mean += Math.scalb(chances[value], -value);
      square += Math.scalb(chances[value], -2 * value);
    }
    double sign = Math.signum(observedMean - mean);
    return ChernoffBound.log10p(
        tilt -> {
          double sum = 0;
          for (int value = 0; value < chances.length; value++) {
            double excess = sign * (Math.scalb(1.0, -value) - observedMean);
            sum += Math.exp(Math.log(chances[value]) + tilt * excess);
          }
          // Where the sum underflows, its floor still gives a bound.
          return registers * Math.log(Math.max(Double.MIN_NORMAL, sum));
        },
        Math.sqrt(registers * square));
  }
}
