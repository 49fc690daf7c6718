package dev.murmurlab.workbench.internal.foreign.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.murmurlab.battery.IdealHash;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;

/** A hash of each shape. The plain ones show what they were given. */
public final class HashShapes {
  public static final HashFunction FIELD = Hashing.farmHashFingerprint64();

  public static int bytes(byte[] key) {
    return key.length * 0x100 + key[0];
  }

  public static long seededBytes(byte[] key, int seed) {
    return key[0] + (long) seed;
  }

  public static long seededText(CharSequence key, long seed) {
    return key.charAt(0) + seed;
  }

  public static long number(long key, long seed) {
    return key - seed;
  }

  public static long[] words(byte[] key, int offset, int length, int seed) {
    return new long[] {key[offset], seed};
  }

  public static void filling(byte[] key, int offset, int length, long seed, long[] out) {
    out[0] = length;
    out[1] = seed;
  }

  public int instance(String key) {
    return key.length();
  }

  public static int twice(String key) {
    return 1;
  }

  public static int twice(byte[] key) {
    return 2;
  }

  /** Sound, and like most hashes of strings it encodes them first. */
  public static long soundText(String key, long seed) {
    byte[] bytes = key.getBytes(UTF_8);
    return new IdealHash().hash(bytes, 0, bytes.length, seed);
  }

  public static long soundNumber(long key, long seed) {
    return Hash64.promoted().hashLong(key, seed);
  }

  public static int counted(byte[] key, int length, int seed) {
    return key[0] << 16 | length << 8 | seed;
  }

  public static int looped(byte[] key, int length, int seed) {
    return Arrays.hashCode(Arrays.copyOf(key, length)) + seed;
  }

  public static int upperSeed(byte[] key, long seed) {
    return (int) (seed >>> 32);
  }

  public static long[] nothing(byte[] key) {
    return null;
  }

  public record Prepared(long seed) {
    public long hash(byte[] key, int length) {
      return seed * 0x100 + length;
    }
  }

  public record Order(int id, int line) {}

  public static final class Nested {
    public static int length(String key) {
      return key.length();
    }
  }
}
