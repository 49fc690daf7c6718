package dev.murmurlab.workbench.internal.timing.loop;

import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.results.subject.Timing.Mode;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** One compilation of one hash's loop, over one list of keys. */
final class TimedLoop {
  /** Short calls get the loop compiled as a whole method, not on the stack of one long call. */
  private static final int MOST_KEYS_A_CALL = 256;

  private static final int BYTES_A_CALL = 1 << 14;

  /** HotSpot looks at a method every 1,024 calls, and then moves it up a tier if it is hot. */
  private static final int CALLS_A_STRETCH = 1100;

  private static final long LONGEST_STRETCH = 60_000_000;
  private static final int CALM_STRETCHES = 3;
  private static final double GAIN = 1.1;
  private static final long PAUSE = 1_000_000;

  /** Stretches and pauses, which outlast any backlog. A clock would run on in a stopped process. */
  private static final int PATIENCE = 20_000;

  /** A slow hash gets only as many of the keys as it can hash in this time. */
  private static final double LONGEST_PASS = 1e7;

  /** Whoever had the core for longer than this has taken the caches too. */
  private static final long DISTURBANCE = 30_000;

  /** In a pass this long, refilling the caches no longer shows. */
  private static final long ROBUST_PASS = 2_000_000;

  private static final int ATTEMPTS = 4;

  private final Chain chain;
  private final Mode mode;
  private final byte[][] keys;
  private final long seed;
  private final HangWatch watch;
  private final int keysACall;
  private int keysAPass;
  private int next;
  private long last;
  private int turns;

  TimedLoop(Chain chain, Mode mode, byte[][] keys, long seed, HangWatch watch) {
    this.chain = chain;
    this.mode = mode;
    this.keys = keys;
    this.seed = seed;
    this.watch = watch;
    double length = Arrays.stream(keys).mapToInt(key -> key.length).average().orElseThrow();
    keysACall = (int) Math.max(1, Math.min(MOST_KEYS_A_CALL, BYTES_A_CALL / length));
    keysAPass = keys.length;
  }

  /**
   * Runs the loop until the JIT is done with it: for several stretches, each hot enough to ask for
   * better code, nothing was left to compile and the loop got no faster. No fixed time would do,
   * since on a busy machine the compiler waits its turn as well.
   */
  void warmUp() {
    climbInStep();
    double best = Double.POSITIVE_INFINITY;
    for (int calm = 0; calm < CALM_STRETCHES && turns++ < PATIENCE; ) {
      double nanos = stretch();
      calm = nanos * GAIN < best ? 0 : calm + 1;
      best = Math.min(best, nanos);
      calm = awaitCompiler() ? 0 : calm;
    }
    keysAPass = (int) Math.min(keys.length, Math.max(keysACall, LONGEST_PASS / best));
  }

  /**
   * Makes the first calls one by one, each after the JIT has done what the last asked for. A loop
   * that runs on meanwhile reaches each tier with another profile every time, and two compilations
   * of one hash then differ by a quarter in how they spill registers.
   */
  private void climbInStep() {
    long nanos = 0;
    long end = System.nanoTime() + 100 * LONGEST_STRETCH;
    for (int call = 0;
        call < CALLS_A_STRETCH && nanos < LONGEST_STRETCH && System.nanoTime() - end < 0;
        call++) {
      awaitCompiler();
      nanos += Lap.of(() -> hash(keysACall, keys.length)).own();
    }
  }

  /** Returns whether there was anything to wait for. */
  private boolean awaitCompiler() {
    int before = turns;
    while (!JitQueue.isEmpty() && turns++ < PATIENCE) {
      LockSupport.parkNanos(PAUSE);
    }
    return turns > before;
  }

  private double stretch() {
    long nanos = 0;
    long hashed = 0;
    long most = (long) CALLS_A_STRETCH * keysACall;
    // A hash that sleeps must end its stretch too.
    long end = System.nanoTime() + 10 * LONGEST_STRETCH;
    while (hashed < most && nanos < LONGEST_STRETCH && System.nanoTime() - end < 0) {
      int count = (int) Math.min(most - hashed, Math.max(keysACall, hashed));
      nanos += Lap.of(() -> hash(count, keys.length)).own();
      hashed += count;
    }
    return (double) nanos / hashed;
  }

  /** The nanoseconds a key of one pass, which is repeated if the thread lost its core. */
  double pass() {
    Lap lap;
    int attempts = 0;
    do {
      // Other hashes have had the caches since the last pass.
      next = keysAPass - Math.max(1, keysAPass / 8);
      hash(keysAPass - next, keysAPass);
      lap = Lap.of(() -> hash(keysAPass, keysAPass));
    } while (lap.away() > DISTURBANCE && lap.own() < ROBUST_PASS && ++attempts < ATTEMPTS);
    return (double) lap.own() / keysAPass;
  }

  /** Hashes the next keys, going round those before {@code end}. */
  private void hash(int count, int end) {
    last =
        watch.during(
            () -> {
              long value = last;
              for (int left = count; left > 0; ) {
                int to = Math.min(end, next + Math.min(left, keysACall));
                value =
                    mode == Mode.LATENCY
                        ? chain.latency(keys, next, to - next, seed, value)
                        : chain.throughput(keys, next, to - next, seed, value);
                watch.returned();
                left -= to - next;
                next = to == end ? 0 : to;
              }
              return value;
            });
  }
}
