package dev.murmurlab.battery.internal.fit.table;

/**
 * The registers of a HyperLogLog sketch. Some bits of a hash choose a register, which keeps the
 * greatest rank: one more than the number of zeros that follow those bits.
 */
public final class Registers {
  private final int count;
  private final int[] byValue;

  /** Fills a power of two of registers, from the top bits of each hash or from the low ones. */
  public Registers(long[] hashes, Addressing table) {
    count = (int) table.buckets();
    int indexBits = Integer.numberOfTrailingZeros(count);
    int rankBits = table.width() - indexBits;
    boolean fromTop = table instanceof Addressing.Scaled;
    byte[] values = new byte[count];
    for (long hash : hashes) {
      int zeros =
          fromTop
              ? Long.numberOfLeadingZeros(hash << -rankBits)
              : Long.numberOfTrailingZeros(hash >>> indexBits);
      int register = table.bucket(hash);
      values[register] = (byte) Math.max(values[register], Math.min(zeros, rankBits) + 1);
    }
    byValue = new int[rankBits + 2];
    for (byte value : values) {
      byValue[value]++;
    }
  }

  /** The greatest value that a register can hold. */
  public int greatest() {
    return byValue.length - 1;
  }

  /** The number of registers that hold a value. The empty ones hold 0. */
  public int holding(int value) {
    return byValue[value];
  }

  /** The sum of 2^−value over the registers. */
  public double harmonicSum() {
    double sum = 0;
    for (int value = 0; value < byValue.length; value++) {
      sum += Math.scalb((double) byValue[value], -value);
    }
    return sum;
  }

  /** Whether the estimate comes from the empty registers alone, as it does for few keys. */
  public boolean countsEmpties() {
    return holding(0) > 0 && rawEstimate() <= 2.5 * count;
  }

  /** The estimate of Flajolet, Fusy, Gandouet and Meunier. */
  public double estimate() {
    return countsEmpties() ? count * Math.log((double) count / holding(0)) : rawEstimate();
  }

  private double rawEstimate() {
    double alpha =
        switch (count) {
          case 16 -> 0.673;
          case 32 -> 0.697;
          case 64 -> 0.709;
          default -> 0.7213 / (1 + 1.079 / count);
        };
    return alpha * count * count / harmonicSum();
  }
}
