package dev.murmurlab.variants.internal.emit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** What compiled variants do through handles, since Janino cannot call a handle itself. */
public final class HandleCalls {
  /** Whether this Java has {@code Math.unsignedMultiplyHigh}, which is one instruction. */
  public static final boolean HIGH_IS_UNSIGNED = Runtime.version().feature() >= 18;

  private static final MethodHandle HIGH_HALF = findHighHalf();
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private HandleCalls() {}

  /** The four little-endian bytes from {@code at}. */
  public static int load32(byte[] key, int at) {
    return (int) INTS.get(key, at);
  }

  /** The eight little-endian bytes from {@code at}. */
  public static long load64(byte[] key, int at) {
    return (long) LONGS.get(key, at);
  }

  /** The high half of the product, which is unsigned if {@link #HIGH_IS_UNSIGNED}. */
  public static long highHalf(long x, long y) {
    try {
      return (long) HIGH_HALF.invokeExact(x, y);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static MethodHandle findHighHalf() {
    String name = HIGH_IS_UNSIGNED ? "unsignedMultiplyHigh" : "multiplyHigh";
    MethodType type = MethodType.methodType(long.class, long.class, long.class);
    try {
      return MethodHandles.publicLookup().findStatic(Math.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
