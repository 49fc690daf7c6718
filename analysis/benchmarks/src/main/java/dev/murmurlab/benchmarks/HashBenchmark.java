package dev.murmurlab.benchmarks;

import static com.dynatrace.hash4j.hashing.Hashing.murmur3_128;
import static com.dynatrace.hash4j.hashing.Hashing.murmur3_32;
import static com.dynatrace.hash4j.hashing.Hashing.rapidhashV3;

import com.dynatrace.hash4j.hashing.Hasher32;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Time a key of compiled variants and their peers. Each peer is seeded once beforehand, which is
 * its fastest form, while a variant takes its seed with every call.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(HashBenchmark.KEYS)
// A small young generation is all touched during warm-up. In a large one, the peers that allocate
// would be timed with the page faults of fresh memory.
@Fork(value = 3, jvmArgsAppend = "-Xmn32m")
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class HashBenchmark {
  /** Too many for a branch predictor to learn a random order of lengths. */
  static final int KEYS = 1 << 16;

  static final String IN_TURN = "1-32";
  static final String SHUFFLED = "1-32-shuffled";

  /**
   * Long enough to predict, and short enough that the JIT has seen all lengths when it compiles.
   */
  private static final int RUN_LENGTH = 64;

  /** Few enough to stay in the cache, so that memory is not what is measured. */
  private static final int KEYS_OF_A_LENGTH = 16;

  /** A peer, {@code promoted}, a catalogue name or a variant file. */
  @Param({"promoted", "hash4j-rapidhash"})
  public String hash = "promoted";

  /** A length, or every length from 1 to 32 in runs or in random order. */
  @Param({IN_TURN, SHUFFLED, "1024"})
  public String bytes = IN_TURN;

  private final byte[][] keys = new byte[KEYS][];
  private Hash64 function = Hash64.promoted();

  // Set at run time, so that the JIT can fold neither away.
  private int seed;
  private int zero;

  /** Makes the hash and the keys. */
  @Setup
  public void setUp() throws IOException {
    Random random = new Random(1);
    seed = random.nextInt(Integer.MAX_VALUE);
    zero = seed >>> 31;
    function = function(hash, seed);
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
  }

  private static byte[] randomKey(int length, Random random) {
    byte[] key = new byte[length];
    random.nextBytes(key);
    return key;
  }

  private static Hash64 function(String name, int seed) throws IOException {
    return switch (name) {
      case "hash4j-rapidhash" -> hash4j(rapidhashV3(seed));
      case "hash4j-murmur3-128" -> hash4j(murmur3_128(seed));
      case "hash4j-murmur3-32" -> {
        Hasher32 hasher = murmur3_32(seed);
        yield (key, offset, length, unused) -> hasher.hashBytesToInt(key, offset, length);
      }
      case "guava-murmur3-128" -> {
        HashFunction hasher = Hashing.murmur3_128(seed);
        yield (key, offset, length, unused) -> hasher.hashBytes(key, offset, length).asLong();
      }
      case "guava-murmur3-32" -> {
        HashFunction hasher = Hashing.murmur3_32_fixed(seed);
        yield (key, offset, length, unused) -> hasher.hashBytes(key, offset, length).asInt();
      }
      case "promoted" -> Hash64.promoted();
      default ->
          (Catalogue.names().contains(name) ? Catalogue.variant(name) : Variant.read(Path.of(name)))
              .compile();
    };
  }

  private static Hash64 hash4j(Hasher64 hasher) {
    return (key, offset, length, unused) -> hasher.hashBytesToLong(key, offset, length);
  }

  /** Independent calls, which the processor overlaps. */
  @Benchmark
  public long throughput() {
    long sum = 0;
    for (byte[] key : keys) {
      sum += function.hash(key, 0, key.length, seed);
    }
    return sum;
  }

  /** Each call waits for the one before, as a lookup waits for its hash. */
  @Benchmark
  public long latency() {
    long last = 0;
    long sum = 0;
    for (byte[] key : keys) {
      last = function.hash(key, (int) last & zero, key.length, seed);
      sum += last;
    }
    return sum;
  }
}
