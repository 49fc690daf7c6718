package dev.murmurlab.battery.internal.keys;

import java.util.List;
import java.util.function.Consumer;

/**
 * Distinct (key, seed) inputs whose hashes are judged together. They are generated on demand, in
 * the same order each time, and never stored.
 *
 * @param name the inputs in plain words
 * @param size how many there are
 * @param length the keys' typical length, for estimates of time
 * @param views the values to judge
 * @param inputs sends the inputs to a sink
 */
public record Pool(
    String name, int size, int length, List<PoolView> views, Consumer<KeyConsumer> inputs) {
  /** A pool that is judged by its hashes and by the XOR of neighbouring ones. */
  public static Pool of(String name, long size, int length, Consumer<KeyConsumer> inputs) {
    return new Pool(
        name, Math.toIntExact(size), length, List.of(PoolView.HASHES, PoolView.NEIGHBOURS), inputs);
  }

  /** The same inputs, judged by other views. */
  public Pool viewedAs(PoolView... others) {
    return new Pool(name, size, length, List.of(others), inputs);
  }

  /** The same pool, with a name that states the seed that all its keys share. */
  public Pool stating(long seed) {
    return new Pool(name + " under seed 0x" + Long.toHexString(seed), size, length, views, inputs);
  }

  /** The same pool under another name. */
  public Pool named(String other) {
    return new Pool(other, size, length, views, inputs);
  }

  /** Some of the inputs, from number {@code first} on. All are generated, and the rest dropped. */
  public Pool part(int first, int count) {
    return new Pool(
        name,
        count,
        length,
        views,
        sink -> {
          int[] next = {-first};
          inputs.accept(
              (key, keyLength, seed) -> {
                int index = next[0]++;
                if (index >= 0 && index < count) {
                  sink.accept(key, keyLength, seed);
                }
              });
        });
  }
}
