package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandles;
import java.util.function.LongUnaryOperator;

/** The timed loop of a mixer, which gets its own last result in place of each key. */
final class MixerChain implements Chain {
  private static final LongUnaryOperator MIXER =
      ClassCopies.constant(MethodHandles.lookup(), LongUnaryOperator.class);

  @Override
  public long run(Workload keys, int from, int to, long seed, long last) {
    long word = last ^ seed;
    for (int i = from; i < to; i++) {
      word = MIXER.applyAsLong(word);
    }
    return word;
  }
}
