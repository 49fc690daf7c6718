package dev.murmurlab.workbench.internal.foreign.jvm;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** The same as {@link HandleHash}, for a method that gives two words. */
final class HandleHash128 implements Hash128 {
  private static final MethodHandle METHOD =
      ClassCopies.constant(MethodHandles.lookup(), MethodHandle.class);

  @Override
  public void hash(byte[] key, int offset, int length, long seed, long[] out) {
    try {
      METHOD.invokeExact(key, offset, length, seed, out);
    } catch (Throwable e) {
      throw HashFailedException.threw(e);
    }
  }
}
