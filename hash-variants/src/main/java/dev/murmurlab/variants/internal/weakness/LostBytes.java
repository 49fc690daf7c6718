package dev.murmurlab.variants.internal.weakness;

import dev.murmurlab.variants.Weakness;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Bytes of a key that can all change without changing its hash, as they have in {@code twin}. */
final class LostBytes {
  private static final int CHANGES_TO_VERIFY = 64;

  final byte[] key;
  final byte[] twin;

  private LostBytes(byte[] key, byte[] twin) {
    this.key = key;
    this.twin = twin;
  }

  /** Changes each byte that {@code mayChange} allows, and keeps the change if the hash stays. */
  static LostBytes of(KeyComparer keys, byte[] key, long seed, IntPredicate mayChange) {
    long[] hash = keys.hash(key, seed);
    SplittableRandom random = new SplittableRandom(key.length);
    byte[] twin = key.clone();
    for (int i = 0; i < key.length; i++) {
      // One change may touch only bits that are lost, so its complement is tried too.
      int change = 1 + random.nextInt(0xfe);
      boolean lost = mayChange.test(i);
      for (int bits : new int[] {change, ~change}) {
        twin[i] = (byte) (key[i] ^ bits);
        lost = lost && Arrays.equals(hash, keys.hash(twin, seed));
      }
      if (!lost) {
        twin[i] = key[i];
      }
    }
    LostBytes found = new LostBytes(key, twin);
    return found.count() == 0 || found.holds(keys, seed, random) ? found : new LostBytes(key, key);
  }

  private boolean holds(KeyComparer keys, long seed, SplittableRandom random) {
    byte[] other = key.clone();
    for (int i = 0; i < CHANGES_TO_VERIFY; i++) {
      places().forEach(at -> other[at] = (byte) random.nextInt());
      if (!keys.collide(key, other, seed)) {
        return false;
      }
    }
    return true;
  }

  boolean includes(int at) {
    return key[at] != twin[at];
  }

  boolean includesAllBefore(int end) {
    return IntStream.range(0, end).allMatch(this::includes);
  }

  private IntStream places() {
    return IntStream.range(0, key.length).filter(this::includes);
  }

  int count() {
    return (int) places().count();
  }

  Weakness as(Weakness.Kind kind, long seed, String summary) {
    return new Weakness(
        kind, seed, HexFormat.of().formatHex(key), HexFormat.of().formatHex(twin), summary);
  }
}
