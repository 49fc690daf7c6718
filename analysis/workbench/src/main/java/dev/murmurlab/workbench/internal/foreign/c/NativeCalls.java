package dev.murmurlab.workbench.internal.foreign.c;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Calls a C hash through JNA's direct mapping. Every argument is a plain number, which JNA passes
 * fastest; given an array, it would copy all of it for each key. A native method can be bound to
 * only one function, which is enough, since each user's hash has a JVM to itself.
 */
final class NativeCalls {
  private static final ThreadLocal<NativeKey> KEYS = ThreadLocal.withInitial(NativeKey::new);

  private NativeCalls() {}

  static Hash64 bind(NativeLibrary library, int width) {
    if (width <= Long.SIZE) {
      Native.register(OneWord.class, library);
      return (key, offset, length, seed) ->
          OneWord.call(KEYS.get().copy(key, offset, length), length, seed);
    }
    Native.register(TwoWords.class, library);
    return (Hash128)
        (key, offset, length, seed, out) -> {
          NativeKey copy = KEYS.get();
          long address = copy.copy(key, offset, length);
          // A function that writes less than it should must not be credited with older bits.
          copy.memory.putLong(0, 0).putLong(Long.BYTES, 0);
          TwoWords.call(address, length, seed, copy.address);
          out[0] = copy.memory.getLong(0);
          out[1] = copy.memory.getLong(Long.BYTES);
        };
  }

  /** A 32-bit seed or result is the low half of the same register. */
  private static final class OneWord {
    static native long call(long key, long length, long seed);
  }

  private static final class TwoWords {
    static native void call(long key, long length, long seed, long out);
  }

  /**
   * One thread's memory outside the heap: room for a result, and then the key. The key keeps its
   * alignment and its neighbouring bytes, so the battery still sees a hash that depends on them.
   */
  private static final class NativeKey {
    private static final int NEIGHBOURS = 16;
    private static final int START = 64;

    ByteBuffer memory = allocate(1 << 12);
    long address = addressOf(memory);

    /** Copies a key, and returns its address. */
    long copy(byte[] key, int offset, int length) {
      if (length > memory.capacity() - 2 * START) {
        memory = allocate(length + length / 2 + 2 * START);
        address = addressOf(memory);
      }
      int at = START + (offset & (Long.BYTES - 1));
      int before = Math.min(NEIGHBOURS, offset);
      int after = Math.min(NEIGHBOURS, key.length - offset - length);
      memory.put(at - before, key, offset - before, before + length + after);
      return address + at;
    }

    private static ByteBuffer allocate(int bytes) {
      return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long addressOf(ByteBuffer buffer) {
      return Pointer.nativeValue(Native.getDirectBufferPointer(buffer));
    }
  }
}
