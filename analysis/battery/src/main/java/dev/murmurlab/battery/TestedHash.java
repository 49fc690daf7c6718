package dev.murmurlab.battery;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.util.Objects;
import java.util.function.LongUnaryOperator;

/**
 * A hash and the bits on which it is judged.
 *
 * @param hash the function, which must be safe to call from several threads
 * @param width how many low bits of the result are the hash, from 8 to 64; the rest are ignored. Or
 *     128, if the hash is a {@link Hash128} and both of its words are judged
 * @param seedWidth how many low bits of the seed it uses, from 0 to 64; the rest are passed as zero
 */
public record TestedHash(Hash64 hash, int width, int seedWidth) {
  /** Checks the widths. */
  public TestedHash {
    Objects.requireNonNull(hash, "hash");
    if (width == 2 * Long.SIZE) {
      if (!(hash instanceof Hash128)) {
        throw new IllegalArgumentException("a hash with a width of 128 bits must be a Hash128");
      }
    } else if (width < Byte.SIZE || width > Long.SIZE) {
      throw new IllegalArgumentException(
          "a hash's width must be 8 to 64 bits, or 128, not " + width);
    }
    if (seedWidth < 0 || seedWidth > Long.SIZE) {
      throw new IllegalArgumentException("a seed's width must be 0 to 64 bits, not " + seedWidth);
    }
  }

  /** A hash with 64 bits of output and 64 bits of seed. Of a {@link Hash128}, the first word. */
  public static TestedHash of(Hash64 hash) {
    return new TestedHash(hash, Long.SIZE, Long.SIZE);
  }

  /** A hash with 128 bits of output and 64 bits of seed. */
  public static TestedHash of128(Hash128 hash) {
    return new TestedHash(hash, 2 * Long.SIZE, Long.SIZE);
  }

  /**
   * A mixer: a function from one word to another, such as a hash's finalizer. The battery gives it
   * flipped bits and counters in place of keys.
   *
   * @param mixer is given unsigned words, and only the low {@code width} bits of its result count
   * @param width 32 or 64
   */
  public static TestedHash ofMixer(LongUnaryOperator mixer, int width) {
    Objects.requireNonNull(mixer, "mixer");
    if (width != Integer.SIZE && width != Long.SIZE) {
      throw new IllegalArgumentException("a mixer's width must be 32 or 64 bits, not " + width);
    }
    return new TestedHash(new MixerHash(mixer, width), width, 0);
  }

  /** Whether this is from {@link #ofMixer}. Its {@link #hash} then takes keys of one word only. */
  public boolean isMixer() {
    return hash instanceof MixerHash;
  }
}
