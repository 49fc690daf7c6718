package dev.murmurlab.benchmarks;

import dev.murmurlab.filter.Hash64;
import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/**
 * Hashes a run of keys from an index, as a caller's loop would. The hash is a constant and the rest
 * are arguments: fields would be read again after each call of a hash that is too long to inline,
 * which would charge that hash alone for the loop.
 */
final class HashLoop implements IntToLongFunction {
  static final int RUN = 256;

  private static final Hash64 FUNCTION = function();

  private final byte[][] keys;
  private final long seed;
  private final boolean chained;

  HashLoop(byte[][] keys, int seed, boolean chained) {
    this.keys = keys;
    this.seed = seed;
    this.chained = chained;
  }

  private static Hash64 function() {
    try {
      return MethodHandles.classData(
          MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Hash64.class);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * A loop in a copy of this class, which the JIT compiles as if its hash were the only one.
   *
   * @param seed not negative
   * @param chained whether each call waits for the one before, as a lookup waits for its hash
   */
  static IntToLongFunction copyFor(Hash64 function, byte[][] keys, int seed, boolean chained)
      throws IOException, ReflectiveOperationException {
    try (InputStream code = HashLoop.class.getResourceAsStream("HashLoop.class")) {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(
              Objects.requireNonNull(code).readAllBytes(), function, true)
          .lookupClass()
          .asSubclass(IntToLongFunction.class)
          .getDeclaredConstructor(byte[][].class, int.class, boolean.class)
          .newInstance(keys, seed, chained);
    }
  }

  @Override
  public long applyAsLong(int from) {
    return chained ? latency(keys, from, seed) : throughput(keys, from, seed);
  }

  private static long throughput(byte[][] keys, int from, long seed) {
    long sum = 0;
    for (int i = from; i < from + RUN; i++) {
      byte[] key = keys[i];
      sum += FUNCTION.hash(key, 0, key.length, seed);
    }
    return sum;
  }

  private static long latency(byte[][] keys, int from, long seed) {
    // Always 0, which the JIT cannot know.
    int zero = (int) (seed >>> 31);
    long last = 0;
    long sum = 0;
    for (int i = from; i < from + RUN; i++) {
      byte[] key = keys[i];
      last = FUNCTION.hash(key, (int) last & zero, key.length, seed);
      sum += last;
    }
    return sum;
  }
}
