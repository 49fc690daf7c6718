package dev.murmurlab.filter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/**
 * Recognises the seeds under which hash 1 gives many ordinary keys one value.
 *
 * <p>Hash 1 turns its seed into a word s, and multiplies a key of up to eight bytes, plus s, by the
 * factor y = s × (a constant + 2 × length). It XORs the product's halves, and what is lost there is
 * lost for good. Longer keys add their own bytes to the factor. A seed can go wrong in two ways:
 *
 * <ul>
 *   <li>s is a multiple of 2⁶⁰. Then y is the same for some lengths, and keys that differ only in
 *       trailing zeros collide. With s = 0, all short keys do.
 *   <li>d × y = j × 2⁶⁴ + e for a small stride d. Adding d to a key then adds j to one half and e
 *       to the other. With e = ±j the two cancel and one key in d has the same hash, which spoils a
 *       filter while d is below 2³². With any tiny e they often cancel.
 * </ul>
 *
 * <p>The algebra only proposes keys. A seed is weak when the hash itself gives two of them the same
 * value.
 */
final class WeakSeeds {
  private static final long SEED_ADDEND = 0xab8acdd0afd7e58eL;
  private static final long SEED_FACTOR = 0x8130438d2d822445L;
  private static final long LENGTH_ADDEND = 0xcc7c67a000c3e8f9L;

  private static final long LONGEST_STRIDE = 1L << 32;

  /** The bound on a stride and an e that are tiny. One seed in about 2²⁸ has such a pair. */
  private static final long TINY = 1 << 16;

  private static final int KEYS_OF_A_STRIDE = 4096;

  private WeakSeeds() {}

  /** Names two keys that collide, if the hash is hash 1 and the seed is weak. */
  static Optional<String> witness(Hash64 hash, long seed) {
    if (!(hash instanceof GridHash1)) {
      return Optional.empty();
    }
    long x = seed + SEED_ADDEND;
    long unsignedHigh = Math.multiplyHigh(x, SEED_FACTOR) + ((x >> 63) & SEED_FACTOR) + x;
    long s = unsignedHigh ^ (x * SEED_FACTOR);
    if (s << 4 == 0 && hash.hash(new byte[0], 0, 0, seed) == hash.hashLong(0, seed)) {
      return Optional.of("the empty key and the number 0");
    }
    for (int length = Long.BYTES; length > 0; length--) {
      long y = s * (LENGTH_ADDEND + 2L * length);
      // Only the denominators of the continued fraction of y / 2⁶⁴ leave so small an e.
      long dividend = -1;
      long divisor = Math.abs(y);
      for (long before = 0, stride = 1; stride < LONGEST_STRIDE; ) {
        if (halvesCancel(y, stride)) {
          Optional<String> pair = collision(hash, seed, length, Math.floorMod(-s, stride), stride);
          if (pair.isPresent()) {
            return pair;
          }
        }
        if (divisor == 0 || Long.compareUnsigned(dividend >>> 31, divisor) >= 0) {
          break;
        }
        long next = before + stride * Long.divideUnsigned(dividend, divisor);
        long remainder = Long.remainderUnsigned(dividend, divisor);
        before = stride;
        stride = next;
        dividend = divisor;
        divisor = remainder;
      }
    }
    return Optional.empty();
  }

  private static boolean halvesCancel(long y, long stride) {
    long e = stride * y;
    long j = Math.multiplyHigh(stride, y) + (e >>> 63);
    return e == j || e == -j || (stride <= TINY && -TINY <= e && e <= TINY);
  }

  private static Optional<String> collision(
      Hash64 hash, long seed, int length, long first, long stride) {
    Map<Long, String> seen = new HashMap<>();
    ByteBuffer key = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    long end = Math.min(first + KEYS_OF_A_STRIDE * stride, 1L << Math.min(62, 8 * length));
    for (long value = first; value < end; value += stride) {
      byte[] bytes = key.putLong(0, value).array();
      String name = HexFormat.of().formatHex(bytes, 0, length);
      String other = seen.put(hash.hash(bytes, 0, length, seed), name);
      if (other != null) {
        return Optional.of("the keys with the bytes " + other + " and " + name);
      }
    }
    return Optional.empty();
  }
}
