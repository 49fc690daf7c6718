package dev.murmurlab.workbench.internal.foreign.c;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.isolation.BatchHash;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Calls a C hash through a small JNI bridge. Where there was no compiler to make that, JNA's direct
 * mapping serves, whose calls take several times as long. Every argument is a plain number; given
 * an array, either would copy all of it for each key.
 *
 * <p>All forms are called alike. A 32-bit seed or result is the low half of the same register, and
 * a function of three parameters ignores the fourth. That one is null unless the hash has 128 bits,
 * so a function that does use it crashes at once.
 */
final class NativeCalls {
  private static final ThreadLocal<NativeMemory> MEMORY =
      ThreadLocal.withInitial(NativeMemory::new);

  private NativeCalls() {}

  /** The hash, which is a {@link BatchHash} if the bridge has been loaded. */
  static Hash64 bind(NativeLibrary library, String entry, int width, boolean bridged) {
    if (bridged) {
      // JNA unloads a library that nobody refers to, so each hash keeps its own.
      long function = Pointer.nativeValue(library.getFunction(entry));
      return width > Long.SIZE
          ? new Bridged128(function, library)
          : new Bridged64(function, library);
    }
    // A native method is bound to one function, and each user's hash has a JVM to itself.
    Native.register(Mapped.class, library);
    if (width <= Long.SIZE) {
      return (key, offset, length, seed) ->
          Mapped.call(MEMORY.get().copy(key, offset, length), length, seed, 0);
    }
    return (Hash128)
        (key, offset, length, seed, out) -> {
          NativeMemory memory = MEMORY.get();
          Mapped.call(memory.copy(key, offset, length), length, seed, memory.clearedResult());
          memory.readResult(out);
        };
  }

  private record Bridged64(long function, NativeLibrary library) implements Hash64, BatchHash {
    @Override
    public long hash(byte[] key, int offset, int length, long seed) {
      return Bridge.call(function, MEMORY.get().copy(key, offset, length), length, seed, 0);
    }

    @Override
    public void hashAll(byte[] keys, int[] starts, long[] seeds, long[] out) {
      MEMORY.get().hashAll(function, 1, keys, starts, seeds, out);
    }
  }

  private record Bridged128(long function, NativeLibrary library) implements Hash128, BatchHash {
    @Override
    public void hash(byte[] key, int offset, int length, long seed, long[] out) {
      NativeMemory memory = MEMORY.get();
      Bridge.call(function, memory.copy(key, offset, length), length, seed, memory.clearedResult());
      memory.readResult(out);
    }

    @Override
    public void hashAll(byte[] keys, int[] starts, long[] seeds, long[] out) {
      MEMORY.get().hashAll(function, 2, keys, starts, seeds, out);
    }
  }

  /** The methods of bridge.c. */
  private static final class Bridge {
    static native long call(long function, long key, long length, long seed, long out);

    static native void callAll(
        long function,
        int words,
        long keys,
        long starts,
        int keyCount,
        long seeds,
        int seedCount,
        long out);
  }

  private static final class Mapped {
    static native long call(long key, long length, long seed, long out);
  }

  /**
   * One thread's memory outside the heap: room for a result, and then the key. The key keeps its
   * alignment and its neighbouring bytes, so the battery still sees a hash that depends on them.
   */
  private static final class NativeMemory {
    private static final int NEIGHBOURS = 16;
    private static final int START = 128;

    private ByteBuffer memory = allocate(1 << 12);
    private long address = addressOf(memory);

    /** Copies a key, and returns its address. */
    long copy(byte[] key, int offset, int length) {
      reserve(length);
      int at = START + (offset & (Long.BYTES - 1));
      int before = Math.min(NEIGHBOURS, offset);
      int after = Math.min(NEIGHBOURS, key.length - offset - length);
      memory.put(at - before, key, offset - before, before + length + after);
      return address + at;
    }

    /** A function that writes less than it should must not be credited with older bits. */
    long clearedResult() {
      memory.putLong(0, 0).putLong(Long.BYTES, 0);
      return address;
    }

    void readResult(long[] out) {
      out[0] = memory.getLong(0);
      out[1] = memory.getLong(Long.BYTES);
    }

    void hashAll(long function, int words, byte[] keys, int[] starts, long[] seeds, long[] out) {
      int keyCount = starts.length - 1;
      int results = words * keyCount * seeds.length;
      int startsAt = START + Long.BYTES * seeds.length;
      int keysAt = (startsAt + Integer.BYTES * starts.length + Long.BYTES) & -Long.BYTES;
      int outAt = (keysAt + starts[keyCount] + START) & -Long.BYTES;
      reserve(outAt + Long.BYTES * results);
      from(START).asLongBuffer().put(seeds);
      from(startsAt).asIntBuffer().put(starts);
      memory.put(keysAt, keys, 0, starts[keyCount]);
      Bridge.callAll(
          function,
          words,
          address + keysAt,
          address + startsAt,
          keyCount,
          address + START,
          seeds.length,
          address + outAt);
      from(outAt).asLongBuffer().get(out, 0, results);
    }

    private ByteBuffer from(int index) {
      return memory.slice(index, memory.capacity() - index).order(ByteOrder.nativeOrder());
    }

    private void reserve(int bytes) {
      if (bytes > memory.capacity() - 2 * START) {
        memory = allocate(bytes + bytes / 2 + 2 * START);
        address = addressOf(memory);
      }
    }

    private static ByteBuffer allocate(int bytes) {
      return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static long addressOf(ByteBuffer buffer) {
      return Pointer.nativeValue(Native.getDirectBufferPointer(buffer));
    }
  }
}
