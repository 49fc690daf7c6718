package dev.murmurlab.battery.internal.words;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;

/** How inputs are spoken of: a hash has keys and seeds, and a mixer has only words. */
public enum Terms {
  HASH,
  MIXER;

  /** The terms for a subject. */
  public static Terms of(TestedHash hash) {
    return hash.isMixer() ? MIXER : HASH;
  }

  String input(HashInput input) {
    if (this == HASH) {
      return Phrases.input(input);
    }
    long word = KeyBuffer.wordAt(input.buffer(), KeyBuffer.MARGIN);
    return "0x" + Long.toHexString(word & Bits.mask(Byte.SIZE * input.length()));
  }

  String inputs(int length) {
    return this == HASH ? length + "-byte keys" : Byte.SIZE * length + "-bit words";
  }

  String bit(FlipBases bases, int bit) {
    return this == HASH ? bases.describe(bit) : "input bit " + bit;
  }

  /** What the flipped bits are bits of. */
  String flipped(FlipBases bases) {
    return this == MIXER ? "input" : bases.ofSeed() ? "seed" : "key";
  }
}
