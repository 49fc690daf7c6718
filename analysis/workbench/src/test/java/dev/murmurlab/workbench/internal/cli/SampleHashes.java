package dev.murmurlab.workbench.internal.cli;

import dev.murmurlab.battery.IdealHash;
import java.util.Arrays;

/** Methods for {@code java:CLASS#METHOD}. */
public final class SampleHashes {
  private SampleHashes() {}

  public static int jdk(byte[] key, int offset, int length, long seed) {
    return Arrays.hashCode(Arrays.copyOfRange(key, offset, offset + length)) + (int) seed;
  }

  public static long unseeded(byte[] key, int offset, int length, long seed) {
    return new IdealHash().hash(key, offset, length, 0);
  }

  public static long throwing(byte[] key, int offset, int length, long seed) {
    throw new UnsupportedOperationException("not yet");
  }

  /** As Kotlin's and Scala's placeholders do, it throws an Error. */
  @SuppressWarnings("DoNotCallSuggester")
  public static long unwritten(byte[] key, int offset, int length, long seed) {
    throw new Error("to do");
  }

  public static String text(byte[] key, int offset, int length, long seed) {
    return "";
  }
}
