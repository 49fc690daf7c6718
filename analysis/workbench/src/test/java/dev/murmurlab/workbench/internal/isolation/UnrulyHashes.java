package dev.murmurlab.workbench.internal.isolation;

import com.google.common.hash.HashFunction;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.murmurlab.filter.Hash64;
import java.io.IOException;
import java.time.Duration;

/** Hashes that misbehave in each way that a user's can. */
@SuppressWarnings("DoNotCallSuggester")
public final class UnrulyHashes {
  private UnrulyHashes() {}

  public static long exits(byte[] key, int offset, int length, long seed) {
    System.exit(0);
    return 0;
  }

  /** Only for some keys, so that the battery's other threads go on for a while. */
  public static long hangs(byte[] key, int offset, int length, long seed) {
    while (length == 7) {
      Thread.onSpinWait();
    }
    return Hash64.promoted().hash(key, offset, length, seed);
  }

  public static long slow(byte[] key) {
    Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(250));
    return key.length;
  }

  public static long greedy(byte[] key) {
    return new long[Integer.MAX_VALUE - 16].length;
  }

  public static long chatty(byte[] key) throws IOException {
    System.out.println("debug");
    return System.in.read();
  }

  public static long announcesAndHangs(byte[] key) {
    System.out.println(ProcessHandle.current().pid());
    return hangs(key, 0, 7, 0);
  }

  public static final class BadStart {
    private static final long TABLE = Long.parseLong("no table");

    public static long hash(byte[] key) {
      return TABLE;
    }
  }

  public static final class ExitsAtStart {
    public static final HashFunction HASH = leave();

    private static HashFunction leave() {
      Runtime.getRuntime().halt(5);
      return null;
    }
  }

  public static final class HangsAtStart {
    private static final long TABLE = hangs(null, 0, 7, 0);

    public static long hash(byte[] key) {
      return TABLE;
    }
  }
}
