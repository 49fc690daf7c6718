package dev.murmurlab.filter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Collects the bytes of one key for a {@link KeyFunnel}. The key is the parts end to end, with
 * nothing between them, so "ab" and "c" make the same key as "a" and "bc". Where two parts vary in
 * length, put the length of the first as well.
 */
@SuppressWarnings("ByteBufferBackingArray") // The buffer is allocated whole.
public final class KeySink {
  private static final int FIRST_BYTES = 256;

  /** A thread does not hold on to more room than this, which any key of 1 MiB fits in. */
  private static final int KEPT_BYTES = 2 << 20;

  private static final int CHARS_AT_ONCE = 256;

  private final CharsetEncoder encoder =
      StandardCharsets.UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
  private final char[] chars = new char[CHARS_AT_ONCE];
  private final CharBuffer waiting = CharBuffer.wrap(chars);
  private ByteBuffer bytes = allocate(FIRST_BYTES);

  KeySink() {}

  /** Puts one byte. */
  public KeySink putByte(byte value) {
    room(1).put(value);
    return this;
  }

  /** Puts four bytes, little-endian. */
  public KeySink putInt(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  /** Puts eight bytes, little-endian. */
  public KeySink putLong(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  /** Puts all of an array. */
  public KeySink putBytes(byte[] values) {
    return putBytes(values, 0, values.length);
  }

  /** Puts the {@code count} bytes from {@code offset}. */
  public KeySink putBytes(byte[] values, int offset, int count) {
    Objects.checkFromIndexSize(offset, count, values.length);
    room(count).put(values, offset, count);
    return this;
  }

  /** Puts the UTF-8 form of a text. A lone surrogate counts as '?'. */
  public KeySink putString(CharSequence text) {
    // Between two arrays, the JDK's encoder takes ASCII a vector at a time. A loop over charAt
    // takes several times as long.
    int length = text.length();
    for (int from = 0, count; from < length; from += count) {
      count = Math.min(CHARS_AT_ONCE, length - from);
      if (text instanceof String string) {
        string.getChars(from, from + count, chars, 0);
      } else {
        for (int i = 0; i < count; i++) {
          chars[i] = text.charAt(from + i);
        }
      }
      if (from + count < length && Character.isHighSurrogate(chars[count - 1])) {
        count--;
      }
      encoder.reset().encode(waiting.clear().limit(count), room(3 * count), true);
    }
    return this;
  }

  /** Puts a buffer's remaining bytes, and leaves its position. */
  void putRemaining(ByteBuffer buffer) {
    int count = buffer.remaining();
    buffer.get(buffer.position(), room(count).array(), length(), count);
    bytes.position(length() + count);
  }

  byte[] bytes() {
    return bytes.array();
  }

  int length() {
    return bytes.position();
  }

  void reset() {
    if (bytes.capacity() > KEPT_BYTES) {
      bytes = allocate(FIRST_BYTES);
    }
    bytes.clear();
  }

  private ByteBuffer room(int more) {
    if (more > bytes.remaining()) {
      int needed = Math.addExact(length(), more);
      // Growing through powers of two reaches the limit of what is kept, and does not jump it.
      bytes = allocate(Math.max(needed, Integer.highestOneBit(needed - 1) << 1)).put(bytes.flip());
    }
    return bytes;
  }

  private static ByteBuffer allocate(int capacity) {
    return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
  }
}
