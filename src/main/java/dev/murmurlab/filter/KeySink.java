package dev.murmurlab.filter;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;

/**
 * Collects the bytes of one key for a {@link KeyFunnel}. The key is the parts end to end, with
 * nothing between them, so "ab" and "c" make the same key as "a" and "bc". Where two parts vary in
 * length, put the length of the first as well.
 */
public final class KeySink {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int FIRST_BYTES = 128;

  /** A thread does not hold on to the room for a longer key. */
  private static final int KEPT_BYTES = 1 << 20;

  private byte[] bytes = new byte[FIRST_BYTES];
  private int length;

  KeySink() {}

  /** Puts one byte. */
  public KeySink putByte(byte value) {
    room(1)[length++] = value;
    return this;
  }

  /** Puts four bytes, little-endian. */
  public KeySink putInt(int value) {
    INTS.set(room(Integer.BYTES), length, value);
    length += Integer.BYTES;
    return this;
  }

  /** Puts eight bytes, little-endian. */
  public KeySink putLong(long value) {
    LONGS.set(room(Long.BYTES), length, value);
    length += Long.BYTES;
    return this;
  }

  /** Puts all of an array. */
  public KeySink putBytes(byte[] values) {
    return putBytes(values, 0, values.length);
  }

  /** Puts the {@code count} bytes from {@code offset}. */
  public KeySink putBytes(byte[] values, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, values.length);
    System.arraycopy(values, offset, room(count), length, count);
    length += count;
    return this;
  }

  /** Puts the UTF-8 form of a text. A lone surrogate counts as '?'. */
  public KeySink putString(CharSequence text) {
    int count = text.length();
    byte[] out = room(count);
    int at = length;
    // Copies as if all were ASCII and looks afterwards, so that the loop has no branch.
    int all = 0;
    for (int i = 0; i < count; i++) {
      char c = text.charAt(i);
      out[at + i] = (byte) c;
      all |= c;
    }
    if (all < 0x80) {
      length += count;
    } else {
      putUtf8(text);
    }
    return this;
  }

  /** The JDK encodes only into a new array, or from a new wrapper of the text. */
  private void putUtf8(CharSequence text) {
    for (int i = 0, point; i < text.length(); i += Character.charCount(point)) {
      point = Character.codePointAt(text, i);
      if (point < 0x80) {
        putByte((byte) point);
      } else if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
        putByte((byte) '?');
      } else {
        int following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        putByte((byte) ((0xff80 >> following) | (point >> (6 * following))));
        while (following-- > 0) {
          putByte((byte) (0x80 | ((point >> (6 * following)) & 0x3f)));
        }
      }
    }
  }

  /** Puts a buffer's remaining bytes, and leaves its position. */
  void putRemaining(ByteBuffer buffer) {
    int count = buffer.remaining();
    buffer.get(buffer.position(), room(count), length, count);
    length += count;
  }

  byte[] bytes() {
    return bytes;
  }

  int length() {
    return length;
  }

  void reset() {
    length = 0;
    if (bytes.length > KEPT_BYTES) {
      bytes = new byte[FIRST_BYTES];
    }
  }

  private byte[] room(int more) {
    if (more > bytes.length - length) {
      int needed = Math.addExact(length, more);
      // Doubling through powers of two reaches the limit of what is kept, and does not jump it.
      bytes = Arrays.copyOf(bytes, Math.max(needed, Integer.highestOneBit(needed - 1) << 1));
    }
    return bytes;
  }
}
