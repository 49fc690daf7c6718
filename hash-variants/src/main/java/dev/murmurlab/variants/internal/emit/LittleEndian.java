package dev.murmurlab.variants.internal.emit;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Word loads for compiled variants, since Janino cannot call a {@link VarHandle} itself. */
public final class LittleEndian {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private LittleEndian() {}

  /** The four bytes from {@code at}. */
  public static int load32(byte[] key, int at) {
    return (int) INTS.get(key, at);
  }

  /** The eight bytes from {@code at}. */
  public static long load64(byte[] key, int at) {
    return (long) LONGS.get(key, at);
  }
}
