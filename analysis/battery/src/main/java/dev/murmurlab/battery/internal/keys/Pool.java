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
    String name, int size, int length, List<PoolView> views, Consumer<KeySink> inputs) {
  /** A pool that is judged by its hashes and by the XOR of neighbouring ones. */
  public static Pool of(String name, long size, int length, Consumer<KeySink> inputs) {
    return new Pool(
        name, Math.toIntExact(size), length, List.of(PoolView.HASHES, PoolView.NEIGHBOURS), inputs);
  }

  /** The same inputs, judged by other views. */
  public Pool viewedAs(PoolView... others) {
    return new Pool(name, size, length, List.of(others), inputs);
  }

  /** The same keys under another seed, which the name then states. */
  public Pool underSeed(long seed) {
    return new Pool(
        name + " under seed 0x" + Long.toHexString(seed),
        size,
        length,
        views,
        sink -> inputs.accept((key, keyLength, usual) -> sink.accept(key, keyLength, seed)));
  }
}
