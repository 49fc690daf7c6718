package dev.murmurlab.battery.internal.keys;

/** Takes generated keys, one at a time. */
@FunctionalInterface
public interface KeyConsumer {
  /** Takes a key that starts after the margin of a {@link KeyBuffer}, valid during the call. */
  void accept(byte[] buffer, int length, long seed);
}
