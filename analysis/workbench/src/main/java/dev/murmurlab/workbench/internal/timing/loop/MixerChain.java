package dev.murmurlab.workbench.internal.timing.loop;

import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.function.LongUnaryOperator;

/** The timed loops of a mixer, which gets its own last result or a counter in place of each key. */
final class MixerChain implements Chain {
  private static final LongUnaryOperator MIXER =
      ClassCopies.constant(MethodHandles.lookup(), LongUnaryOperator.class);

  @Override
  public long latency(byte[][] keys, int from, int count, long seed, long last) {
    long word = last ^ seed;
    for (int i = 0; i < (count & BOUND); i++) {
      word = MIXER.applyAsLong(word);
    }
    return word;
  }

  @Override
  public long throughput(byte[][] keys, int from, int count, long seed, long last) {
    long sum = last;
    for (int i = 0; i < (count & BOUND); i++) {
      sum += MIXER.applyAsLong(seed + from + i);
    }
    return sum;
  }
}
