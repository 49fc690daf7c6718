package dev.murmurlab.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Time a key of several hashes, which take turns in one JVM so that all see the machine in one
 * state. Each iteration is a turn: a hash's throughput, then its latency, then the next hash's.
 * JMH's own mean over them says nothing, so run it through {@link HashTable}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(HashLoop.RUN)
public class HashBenchmark {
  static final List<String> MODES = List.of("throughput", "latency");

  static final String IN_TURN = "1-32";
  static final String SHUFFLED = "1-32-shuffled";

  /** Too many for a branch predictor to learn a random order of lengths. */
  private static final int KEYS = 1 << 16;

  /**
   * Long enough to predict, and short enough that the JIT has seen all lengths when it compiles.
   */
  private static final int RUN_LENGTH = 64;

  /** Few enough to stay in the cache, so that memory is not what is measured. */
  private static final int KEYS_OF_A_LENGTH = 16;

  /** Names for {@link TimedHashes}, with commas between them. */
  @Param("promoted")
  public String hashes = "promoted";

  /** A length, or every length from 1 to 32 in runs or in random order. */
  @Param(IN_TURN)
  public String bytes = IN_TURN;

  private final List<IntToLongFunction> loops = new ArrayList<>();
  private int turn = -1;
  private int nextKey;

  /** Makes the keys and the loops. */
  @Setup
  public void setUp() throws IOException, ReflectiveOperationException {
    Random random = new Random(1);
    int seed = random.nextInt(Integer.MAX_VALUE);
    byte[][] keys = keys(random);
    for (String name : hashes.split(",", -1)) {
      var function = TimedHashes.named(name, seed);
      loops.add(HashLoop.copyFor(function, keys, seed, /* chained= */ false));
      loops.add(HashLoop.copyFor(function, keys, seed, /* chained= */ true));
    }
  }

  private byte[][] keys(Random random) {
    byte[][] keys = new byte[KEYS][];
    Map<Integer, byte[]> pool = new HashMap<>();
    for (int i = 0; i < KEYS; i++) {
      int length =
          switch (bytes) {
            case IN_TURN -> 1 + i / RUN_LENGTH % 32;
            case SHUFFLED -> 1 + random.nextInt(32);
            default -> Integer.parseInt(bytes);
          };
      keys[i] =
          pool.computeIfAbsent(
              length * KEYS_OF_A_LENGTH + i % KEYS_OF_A_LENGTH,
              unused -> randomKey(length, random));
    }
    return keys;
  }

  private static byte[] randomKey(int length, Random random) {
    byte[] key = new byte[length];
    random.nextBytes(key);
    return key;
  }

  /** Passes the turn on. */
  @Setup(Level.Iteration)
  public void nextTurn() {
    turn = (turn + 1) % loops.size();
  }

  /** One run of keys. */
  @Benchmark
  public long run() {
    nextKey = (nextKey + HashLoop.RUN) % KEYS;
    return loops.get(turn).applyAsLong(nextKey);
  }
}
