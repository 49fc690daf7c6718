package dev.murmurlab.benchmarks;

import dev.murmurlab.filter.Hash64;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/** Hashes a run of keys from an index, as a caller's loop would. */
final class HashLoop implements IntToLongFunction {
  static final int RUN = 256;

  private final Hash64 function;
  private final byte[][] keys;
  private final long seed;
  private final boolean chained;

  /** Set at run time, so that the JIT cannot fold it away. */
  private final int zero;

  HashLoop(Hash64 function, byte[][] keys, int seed, boolean chained) {
    this.function = function;
    this.keys = keys;
    this.seed = seed;
    this.chained = chained;
    this.zero = seed >>> 31;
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
          .defineHiddenClass(Objects.requireNonNull(code).readAllBytes(), true)
          .lookupClass()
          .asSubclass(IntToLongFunction.class)
          .getDeclaredConstructor(Hash64.class, byte[][].class, int.class, boolean.class)
          .newInstance(function, keys, seed, chained);
    }
  }

  @Override
  public long applyAsLong(int from) {
    return chained ? latency(from) : throughput(from);
  }

  private long throughput(int from) {
    long sum = 0;
    for (int i = from; i < from + RUN; i++) {
      byte[] key = keys[i];
      sum += function.hash(key, 0, key.length, seed);
    }
    return sum;
  }

  private long latency(int from) {
    long last = 0;
    long sum = 0;
    for (int i = from; i < from + RUN; i++) {
      byte[] key = keys[i];
      last = function.hash(key, (int) last & zero, key.length, seed);
      sum += last;
    }
    return sum;
  }
}
