package dev.murmurlab.battery;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.filter.Hash64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/**
 * Hashes whose verdicts are known from elsewhere, in plain Java. The Murmurs are Austin Appleby's.
 */
public final class KnownHashes {
  private static final long M64 = 0xc6a4a7935bd1e995L;
  private static final int M32 = 0x5bd1e995;

  private KnownHashes() {}

  /** The six published Murmurs, and the hash of the robustBF paper. */
  public static Map<String, TestedHash> published() {
    Map<String, TestedHash> hashes = new LinkedHashMap<>();
    hashes.put("murmur1", new TestedHash(KnownHashes::murmur1, 32, 32));
    hashes.put("murmur2", new TestedHash(murmur2(4), 32, 32));
    hashes.put("murmur2a", new TestedHash(KnownHashes::murmur2a, 32, 32));
    hashes.put("murmur64a", TestedHash.of(murmur64(false, false, KnownHashes::finish64a)));
    hashes.put(
        "murmur3-32",
        new TestedHash(
            (k, o, n, s) -> Hashing.murmur3_32((int) s).hashBytesToInt(k, o, n), 32, 32));
    hashes.put(
        "murmur3-128",
        new TestedHash(
            (k, o, n, s) -> Hashing.murmur3_128((int) s).hashBytesToLong(k, o, n), 64, 32));
    hashes.put("robustbf", new TestedHash(murmur2(7), 32, 32));
    return hashes;
  }

  /** Hashes whose faults the manual reports with a witness. The first two pass SMHasher3. */
  public static Map<String, TestedHash> witnessed() {
    Map<String, TestedHash> hashes = new LinkedHashMap<>();
    hashes.put("murmur64a-repaired", TestedHash.of(repaired()));
    hashes.put(
        "komihash", TestedHash.of((k, o, n, s) -> Hashing.komihash5_0(s).hashBytesToLong(k, o, n)));
    hashes.put(
        "wyhash", TestedHash.of((k, o, n, s) -> Hashing.wyhashFinal4(s).hashBytesToLong(k, o, n)));
    hashes.put("xxh64", TestedHash.of((k, o, n, s) -> Hashing.xxh64(s).hashBytesToLong(k, o, n)));
    hashes.put(
        "xxh32",
        new TestedHash((k, o, n, s) -> Hashing.xxh32((int) s).hashBytesToInt(k, o, n), 32, 32));
    return hashes;
  }

  /** XXH3, and the repaired Murmur with each repair left out. */
  public static Map<String, TestedHash> nearMisses() {
    Map<String, TestedHash> hashes = new LinkedHashMap<>();
    hashes.put("xxh3", TestedHash.of((k, o, n, s) -> Hashing.xxh3_64(s).hashBytesToLong(k, o, n)));
    hashes.put("raw-seed", TestedHash.of(murmur64(false, true, KnownHashes::fmix64)));
    hashes.put("raw-tail", TestedHash.of(murmur64(true, false, KnownHashes::fmix64)));
    hashes.put("old-finalizer", TestedHash.of(murmur64(true, true, KnownHashes::finish64a)));
    hashes.put("raw-seed-moremur", TestedHash.of(murmur64(false, true, KnownHashes::moremur)));
    hashes.put("raw-tail-moremur", TestedHash.of(murmur64(true, false, KnownHashes::moremur)));
    return hashes;
  }

  /** Hashes in which neither SMHasher3 nor the battery finds a fault, and the control. */
  public static Map<String, TestedHash> sound() {
    Map<String, TestedHash> hashes = new LinkedHashMap<>();
    hashes.put("promoted", TestedHash.of(Hash64.promoted()));
    hashes.put(
        "rapidhash",
        TestedHash.of((k, o, n, s) -> Hashing.rapidhashV3(s).hashBytesToLong(k, o, n)));
    hashes.put("ideal", TestedHash.of(new IdealHash()));
    return hashes;
  }

  static Hash64 repaired() {
    return murmur64(true, true, KnownHashes::fmix64);
  }

  private static Hash64 murmur64(boolean mixSeed, boolean mixTail, LongUnaryOperator finish) {
    return (key, offset, length, seed) -> {
      long s = (seed + 0x9e3779b97f4a7c15L) * 0xff51afd7ed558ccdL;
      long h = (mixSeed ? s ^ (s >>> 32) : seed) ^ (length * M64);
      int whole = length & -8;
      for (int i = 0; i < whole; i += 8) {
        h = (h ^ block64(KeyBuffer.wordAt(key, offset + i))) * M64;
      }
      if (whole < length) {
        long tail = read(key, offset + whole, length - whole);
        h = (h ^ (mixTail ? block64(tail) : tail)) * M64;
      }
      return finish.applyAsLong(h);
    };
  }

  private static long block64(long word) {
    long k = word * M64;
    return (k ^ (k >>> 47)) * M64;
  }

  private static long finish64a(long state) {
    long h = (state ^ (state >>> 47)) * M64;
    return h ^ (h >>> 47);
  }

  private static long fmix64(long state) {
    long h = (state ^ (state >>> 33)) * 0xff51afd7ed558ccdL;
    h = (h ^ (h >>> 33)) * 0xc4ceb9fe1a85ec53L;
    return h ^ (h >>> 33);
  }

  private static long moremur(long state) {
    long h = (state ^ (state >>> 27)) * 0x3c79ac492ba7b653L;
    h = (h ^ (h >>> 33)) * 0x1c69b3f74ac4ae35L;
    return h ^ (h >>> 27);
  }

  private static long murmur1(byte[] key, int offset, int length, long seed) {
    int m = 0xc6a4a793;
    int h = (int) seed ^ (length * m);
    for (int i = 0; i < length; i += 4) {
      h = (h + (int) read(key, offset + i, Math.min(4, length - i))) * m;
      h ^= h >>> 16;
    }
    h *= m;
    h = (h ^ (h >>> 10)) * m;
    return h ^ (h >>> 17);
  }

  private static Hash64 murmur2(int stride) {
    return (key, offset, length, seed) -> {
      int h = (int) seed ^ length;
      int done = 0;
      for (; length - done >= stride; done += stride) {
        h = step2(h, (int) read(key, offset + done, 4));
      }
      if (done < length && length - done < 4) {
        h = (h ^ (int) read(key, offset + done, length - done)) * M32;
      }
      return finish2(h);
    };
  }

  private static long murmur2a(byte[] key, int offset, int length, long seed) {
    int h = (int) seed;
    for (int i = 0; i <= length; i += 4) {
      h = step2(h, (int) read(key, offset + i, Math.min(4, length - i)));
    }
    return finish2(step2(h, length));
  }

  private static int step2(int h, int word) {
    int k = word * M32;
    return (h * M32) ^ ((k ^ (k >>> 24)) * M32);
  }

  private static int finish2(int state) {
    int h = (state ^ (state >>> 13)) * M32;
    return h ^ (h >>> 15);
  }

  private static long read(byte[] key, int offset, int count) {
    long word = 0;
    for (int i = 0; i < count; i++) {
      word |= (key[offset + i] & 0xffL) << (8 * i);
    }
    return word;
  }
}
