package dev.murmurlab.workbench.internal.foreign.jvm;

import com.google.common.collect.ImmutableList;
import dev.murmurlab.battery.IdealHash;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The types in which a Java hash may take its key, the most direct first. No conversion gives two
 * keys one value more often than an ideal hash would, so none can make a sound hash fail.
 */
enum KeyForm {
  SLICE("", byte[].class, int.class, int.class),
  BYTES(" Its time includes copying the key.", byte[].class),
  COUNTED(BYTES.remark, byte[].class, int.class),
  STRING(" A key is read as UTF-8, and its time includes that.", String.class),
  CHARACTERS(STRING.remark, CharSequence.class),
  NUMBER(" A key of 8 bytes is a little-endian long; others stand for random ones.", long.class);

  /** A byte that is no part of UTF-8 text becomes this plus the byte: a private-use character. */
  private static final int ESCAPES = 0xef00;

  private static final int[] LEAST_OF_SIZE = {0, 0, 0x80, 0x800, 0x10000};
  private static final IdealHash SPREAD = new IdealHash();
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  final String remark;
  final ImmutableList<Class<?>> parameters;

  KeyForm(String remark, Class<?>... parameters) {
    this.remark = remark;
    this.parameters = ImmutableList.copyOf(parameters);
  }

  /**
   * Turns a handle whose parameters from {@code at} are this form's into one with a slice there.
   */
  MethodHandle adapt(MethodHandle target, int at) throws ReflectiveOperationException {
    if (this == SLICE) {
      return target;
    }
    if (this == COUNTED) {
      // The copy is made of the whole slice, whose length is then passed once more.
      MethodHandle twoLengths = BYTES.adapt(target, at);
      int length = at + SLICE.parameters.size() - 1;
      return MethodHandles.permuteArguments(
          twoLengths,
          twoLengths.type().dropParameterTypes(length, length + 1),
          IntStream.range(0, twoLengths.type().parameterCount())
              .map(i -> i > length ? i - 1 : i)
              .toArray());
    }
    String name = this == BYTES ? "bytes" : this == NUMBER ? "number" : "text";
    MethodHandle convert =
        MethodHandles.lookup()
            .unreflect(KeyForm.class.getDeclaredMethod(name, byte[].class, int.class, int.class));
    return MethodHandles.collectArguments(
        target, at, convert.asType(convert.type().changeReturnType(parameters.get(0))));
  }

  /** What its parameters mean. */
  String roles() {
    return this == SLICE ? "key,offset,length" : this == COUNTED ? "key,length" : "key";
  }

  static byte[] bytes(byte[] key, int offset, int length) {
    return Arrays.copyOfRange(key, offset, offset + length);
  }

  static long number(byte[] key, int offset, int length) {
    return length == Long.BYTES
        ? (long) LONGS.get(key, offset)
        : SPREAD.hash(key, offset, length, 0);
  }

  /**
   * Decodes UTF-8 without loss. Java's decoder would turn every stray byte into the same character.
   * Lone surrogates would keep them apart only until the hash encoded the string again.
   */
  static String text(byte[] key, int offset, int length) {
    char[] chars = new char[length];
    int count = 0;
    for (int at = offset, end = offset + length; at < end; ) {
      int lead = key[at] & 0xff;
      int size = Integer.numberOfLeadingZeros(~lead << 24);
      int point = size == 0 ? lead : codePoint(key, at, size, end);
      count += Character.toChars(point < 0 ? ESCAPES + lead : point, chars, count);
      at += point < 0 || size == 0 ? 1 : size;
    }
    return new String(chars, 0, count);
  }

  /** What a sequence of several bytes spells, or -1 if it is not UTF-8 or spells an escape. */
  private static int codePoint(byte[] key, int at, int size, int end) {
    if (size < 2 || size > 4 || size > end - at) {
      return -1;
    }
    int point = key[at] & (0x7f >> size);
    for (int i = 1; i < size; i++) {
      if ((key[at + i] & 0xc0) != 0x80) {
        return -1;
      }
      point = (point << 6) | (key[at + i] & 0x3f);
    }
    boolean sound =
        point >= LEAST_OF_SIZE[size]
            && point <= Character.MAX_CODE_POINT
            && (point < Character.MIN_SURROGATE || point > Character.MAX_SURROGATE)
            && (point & ~0x7f) != ESCAPES + 0x80;
    return sound ? point : -1;
  }
}
