package dev.murmurlab.workbench.internal.timing.loop;

/**
 * Hashes a run of keys. Each call returns a value that rests on all its hashes, and the next call
 * takes it as {@code last}.
 */
interface Chain {
  /**
   * No count is greater. A loop masks its count with this, since the JIT would split one of unknown
   * length around a safepoint, which costs some hashes 15% and only under some collectors.
   */
  int BOUND = 511;

  /** Each call of the hash waits for the one before. */
  long latency(byte[][] keys, int from, int count, long seed, long last);

  /** The calls are independent, so the processor may overlap them. */
  long throughput(byte[][] keys, int from, int count, long seed, long last);
}
