package dev.murmurlab.battery.internal.fit.table;

/** MurmurHash3's finalizers, by Austin Appleby, with which a table may stir a weak hash. */
public final class Finalizers {
  private Finalizers() {}

  /** The one of 32 bits. */
  public static int fmix32(int hash) {
    int h = (hash ^ hash >>> 16) * 0x85ebca6b;
    h = (h ^ h >>> 13) * 0xc2b2ae35;
    return h ^ h >>> 16;
  }

  /** The one of 64 bits. */
  public static long fmix64(long hash) {
    long h = (hash ^ hash >>> 33) * 0xff51afd7ed558ccdL;
    h = (h ^ h >>> 33) * 0xc4ceb9fe1a85ec53L;
    return h ^ h >>> 33;
  }
}
