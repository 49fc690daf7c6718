package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.HashStore;
import org.jspecify.annotations.Nullable;

/**
 * A thread's working space, lent for one call. A user's hash, funnel or text may call a filter in
 * the middle of that call, and then borrows a space of its own.
 */
final class Scratch implements AutoCloseable {
  private static final ThreadLocal<Scratch> FIRST = ThreadLocal.withInitial(Scratch::new);

  final KeySink sink = new KeySink();
  private long @Nullable [] batch;
  private boolean lent;
  private @Nullable Scratch next;

  private Scratch() {}

  static Scratch borrow() {
    Scratch scratch = FIRST.get();
    while (scratch.lent) {
      if (scratch.next == null) {
        scratch.next = new Scratch();
      }
      scratch = scratch.next;
    }
    scratch.lent = true;
    return scratch;
  }

  /** Returns the room for a batch, which a thread that asks for single keys never needs. */
  long[] batch() {
    if (batch == null) {
      batch = new long[HashStore.SCRATCH_WORDS];
    }
    return batch;
  }

  @Override
  public void close() {
    lent = false;
    sink.reset();
  }
}
