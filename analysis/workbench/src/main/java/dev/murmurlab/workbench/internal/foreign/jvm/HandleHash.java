package dev.murmurlab.workbench.internal.foreign.jvm;

import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * Calls a user's method. Only {@link ClassCopies} of this class run: each has its own handle in a
 * static final field, where the JIT can inline through it.
 */
final class HandleHash implements Hash64 {
  private static final MethodHandle METHOD =
      ClassCopies.constant(MethodHandles.lookup(), MethodHandle.class);

  @Override
  public long hash(byte[] key, int offset, int length, long seed) {
    try {
      return (long) METHOD.invokeExact(key, offset, length, seed);
    } catch (Throwable e) {
      throw HashFailedException.threw(e);
    }
  }
}
