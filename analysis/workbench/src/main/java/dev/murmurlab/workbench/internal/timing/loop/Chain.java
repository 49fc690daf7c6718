package dev.murmurlab.workbench.internal.timing.loop;

/**
 * Hashes a run of keys. Each call returns a value that rests on all its hashes, and the next call
 * takes it as {@code last}.
 */
interface Chain {
  /** Each call of the hash waits for the one before. */
  long latency(byte[][] keys, int from, int to, long seed, long last);

  /** The calls are independent, so the processor may overlap them. */
  long throughput(byte[][] keys, int from, int to, long seed, long last);
}
