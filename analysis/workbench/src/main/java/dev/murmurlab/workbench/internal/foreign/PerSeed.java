package dev.murmurlab.workbench.internal.foreign;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Libraries take the seed when a hasher is made, so each thread keeps its latest one. */
public final class PerSeed<T> {
  private record Made<T>(long seed, T hasher) {}

  private final LongFunction<T> maker;

  @SuppressWarnings("ThreadLocalUsage") // One for each hash, and it goes with the hash.
  private final ThreadLocal<@Nullable Made<T>> latest = new ThreadLocal<>();

  /** Keeps what {@code maker} makes. */
  public PerSeed(LongFunction<T> maker) {
    this.maker = maker;
  }

  /** This thread's hasher for a seed. */
  public T get(long seed) {
    Made<T> made = latest.get();
    if (made == null || made.seed() != seed) {
      made = new Made<>(seed, maker.apply(seed));
      latest.set(made);
    }
    return made.hasher();
  }
}
