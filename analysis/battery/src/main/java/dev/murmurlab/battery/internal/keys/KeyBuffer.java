package dev.murmurlab.battery.internal.keys;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Arrays that hold keys between two margins. With the margins, a hash that reads past its slice
 * gets a finding from the sanity check instead of ending the run with an exception, and a generator
 * can write whole words.
 */
public final class KeyBuffer {
  /** Where the first key starts, and how many bytes follow the last. */
  public static final int MARGIN = 64;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private KeyBuffer() {}

  /** A buffer of zeros with room for {@code length} bytes of keys. */
  public static byte[] allocate(int length) {
    return new byte[length + 2 * MARGIN];
  }

  /** Reads a little-endian word at any index of any array. */
  public static long wordAt(byte[] array, int index) {
    return (long) WORDS.get(array, index);
  }

  /** Writes a little-endian word at a position counted from the margin. */
  public static void putWord(byte[] buffer, int position, long word) {
    WORDS.set(buffer, MARGIN + position, word);
  }

  /** Writes random bytes that {@code salt} decides, rounding the length up to whole words. */
  public static void putRandom(byte[] buffer, int position, int length, long salt) {
    long state = salt * 0xd1342543de82ef95L;
    for (int i = 0; i < length; i += Long.BYTES) {
      putWord(buffer, position + i, Bits.scramble(state + i));
    }
  }

  /** Flips a bit, counted from the low bit of the first byte after the margin. */
  public static void flip(byte[] buffer, int bit) {
    buffer[MARGIN + (bit >>> 3)] ^= (byte) (1 << (bit & 7));
  }
}
