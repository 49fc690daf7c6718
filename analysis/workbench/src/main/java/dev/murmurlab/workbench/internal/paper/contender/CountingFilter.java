package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.Hash64;
import java.util.stream.LongStream;

/**
 * A counting Bloom filter with 4-bit counters, on the promoted hash. A counter that reaches 15 has
 * lost count and stays there, so that removing a key never removes another.
 */
public final class CountingFilter implements ComparedFilter {
  private static final Hash64 HASH = Hash64.promoted();
  private static final int FULL = 15;

  private final FlatShape shape;

  /** Two counters a byte. */
  private final byte[] counters;

  public CountingFilter(FlatShape shape) {
    this.shape = shape;
    this.counters = new byte[Math.toIntExact((shape.slots() + 1) / 2)];
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    change(HASH.hash(key, offset, length, 0), 1);
  }

  /** Removes a key, which must have been added. */
  public void remove(byte[] key, int offset, int length) {
    change(HASH.hash(key, offset, length, 0), -1);
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    long hash = HASH.hash(key, offset, length, 0);
    for (int probe = 0; probe < shape.probes(); probe++) {
      if (counter(shape.slot(hash, probe)) == 0) {
        return false;
      }
    }
    return true;
  }

  private void change(long hash, int step) {
    for (int probe = 0; probe < shape.probes(); probe++) {
      long slot = shape.slot(hash, probe);
      if (counter(slot) != FULL) {
        counters[(int) (slot >>> 1)] += (byte) (step << shift(slot));
      }
    }
  }

  private int counter(long slot) {
    return (counters[(int) (slot >>> 1)] >> shift(slot)) & FULL;
  }

  private static int shift(long slot) {
    return ((int) slot & 1) * 4;
  }

  @Override
  public String description() {
    return "%,d counters of 4 bits, %d probes, the promoted hash"
        .formatted(shape.slots(), shape.probes());
  }

  @Override
  public long memoryBytes() {
    return counters.length;
  }

  @Override
  public long bitsSet() {
    return LongStream.range(0, shape.slots()).map(slot -> Integer.signum(counter(slot))).sum();
  }

  @Override
  public Theory theory() {
    return shape.theory();
  }
}
