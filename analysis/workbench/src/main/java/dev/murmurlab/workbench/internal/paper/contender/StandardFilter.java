package dev.murmurlab.workbench.internal.paper.contender;

import dev.murmurlab.filter.Hash64;
import java.util.Arrays;

/** A standard Bloom filter on the promoted hash. */
public final class StandardFilter implements ComparedFilter {
  private static final Hash64 HASH = Hash64.promoted();

  private final FlatShape shape;
  private final long[] words;

  public StandardFilter(FlatShape shape) {
    this.shape = shape;
    this.words = new long[Math.toIntExact((shape.slots() + Long.SIZE - 1) / Long.SIZE)];
  }

  @Override
  public void add(byte[] key, int offset, int length) {
    long hash = HASH.hash(key, offset, length, 0);
    for (int probe = 0; probe < shape.probes(); probe++) {
      long bit = shape.slot(hash, probe);
      words[(int) (bit >>> 6)] |= 1L << bit;
    }
  }

  @Override
  public boolean mightContain(byte[] key, int offset, int length) {
    long hash = HASH.hash(key, offset, length, 0);
    for (int probe = 0; probe < shape.probes(); probe++) {
      long bit = shape.slot(hash, probe);
      if ((words[(int) (bit >>> 6)] & (1L << bit)) == 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String description() {
    return "%,d bits, %d probes, the promoted hash".formatted(shape.slots(), shape.probes());
  }

  @Override
  public long memoryBytes() {
    return (long) words.length * Long.BYTES;
  }

  @Override
  public long bitsSet() {
    return Arrays.stream(words).map(Long::bitCount).sum();
  }

  @Override
  public Theory theory() {
    return shape.theory();
  }
}
