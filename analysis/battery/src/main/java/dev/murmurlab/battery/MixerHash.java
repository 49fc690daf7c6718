package dev.murmurlab.battery;

import dev.murmurlab.filter.Hash64;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.function.LongUnaryOperator;

/** A mixer as the hash of keys that are one little-endian word, so that every check can call it. */
record MixerHash(LongUnaryOperator mixer, int width) implements Hash64 {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    if (length * Byte.SIZE != width) {
      throw new IllegalArgumentException(
          "a " + width + "-bit mixer takes keys of " + width / Byte.SIZE + " bytes, not " + length);
    }
    return mixer.applyAsLong(
        width == Long.SIZE
            ? (long) LONGS.get(key, offset)
            : Integer.toUnsignedLong((int) INTS.get(key, offset)));
  }
}
