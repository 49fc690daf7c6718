package dev.murmurlab.filter.promoted;

import dev.murmurlab.filter.Hash64;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The variant murmur64a-repaired. */
public final class GridHash1 implements Hash64 {
  private static final long M = 0xc6a4a7935bd1e995L;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** Creates the hash, which has no state. */
  public GridHash1() {}

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    long h = start(seed, length);
    int end = offset + length;
    int at = offset;
    for (; end - at >= 8; at += 8) {
      h = block(h, (long) LONGS.get(key, at));
    }
    if (at < end) {
      long k = 0;
      for (int i = end - 1; i >= at; i--) {
        k = k << 8 | (key[i] & 0xff);
      }
      h = block(h, k);
    }
    return finish(h);
  }

  @Override
  public long hashLong(long key, long seed) {
    return finish(block(start(seed, 8), key));
  }

  private static long start(long seed, int length) {
    long s = (seed + 0x9e3779b97f4a7c15L) * 0xff51afd7ed558ccdL;
    return s ^ (s >>> 32) ^ (length * M);
  }

  private static long block(long h, long k) {
    k *= M;
    k ^= k >>> 47;
    return (h ^ (k * M)) * M;
  }

  private static long finish(long h) {
    h = (h ^ (h >>> 33)) * 0xff51afd7ed558ccdL;
    h = (h ^ (h >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return h ^ (h >>> 33);
  }
}
