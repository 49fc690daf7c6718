package dev.murmurlab.spark.internal;

/** A user's weak hash, which reaches Spark in a jar of its own. */
public final class UserHash {
  private UserHash() {}

  public static int exits(byte[] key) {
    System.exit(0);
    return 0;
  }

  public static int polynomial(byte[] key, int offset, int length, long seed) {
    int hash = Long.hashCode(seed);
    for (int i = offset; i < offset + length; i++) {
      hash = 31 * hash + key[i];
    }
    return hash;
  }
}
