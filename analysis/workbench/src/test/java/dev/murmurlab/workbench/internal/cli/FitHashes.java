package dev.murmurlab.workbench.internal.cli;

import dev.murmurlab.battery.IdealHash;

/** Users' hashes for {@code fit}. */
public final class FitHashes {
  private FitHashes() {}

  public static long tripled(byte[] key, int offset, int length, long seed) {
    return (new IdealHash().hash(key, offset, length, seed) >>> 2) * 3;
  }

  /** Ends its JVM, as a crash in native code would. */
  public static long halting(byte[] key, int offset, int length, long seed) {
    Runtime.getRuntime().halt(0);
    return 0;
  }
}
