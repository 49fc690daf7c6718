package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;

/** A sound hash with one fault of a chosen size. */
final class PlantedBiases {
  private static final Hash64 SOUND = Hash64.promoted();

  private PlantedBiases() {}

  /** Output bit 7 is set in a share (1 + bias) / 2 of all hashes. */
  static Hash64 distribution(double bias) {
    return (key, offset, length, seed) -> {
      long hash = SOUND.hash(key, offset, length, seed);
      return happens(bias, hash) ? hash | 1 << 7 : hash;
    };
  }

  /** Output bit 5 ignores bit 9 of 8-byte keys that often. */
  static Hash64 avalanche(double bias) {
    return flips(bias, 0);
  }

  /** An output bit ignores one bit of the keys of one length that often. */
  static Hash64 avalanche(int atLength, int bit, int output, double bias) {
    return (key, offset, length, seed) -> {
      long hash = SOUND.hash(key, offset, length, seed);
      if (length != atLength
          || (key[offset + bit / 8] & 1 << bit % 8) == 0
          || !happens(bias, hash)) {
        return hash;
      }
      byte[] partner = Arrays.copyOfRange(key, offset, offset + length);
      partner[bit / 8] ^= (byte) (1 << bit % 8);
      return hash ^ ((hash ^ SOUND.hash(partner, 0, length, seed)) & 1L << output);
    };
  }

  /** The XOR of output bits 5 and 20 does. */
  static Hash64 independence(double bias) {
    return flips(bias, 1);
  }

  private static Hash64 flips(double bias, long paired) {
    return (key, offset, length, seed) -> {
      long hash = SOUND.hash(key, offset, length, seed);
      if (length != Long.BYTES) {
        return hash;
      }
      long shared = Mixers.mx3(Mixers.mx3(KeyBuffer.wordAt(key, offset) | 1 << 9) + seed);
      long bit = (shared ^ ((hash >>> 20) & paired)) & 1;
      return happens(bias, shared) ? (hash & ~(1L << 5)) | bit << 5 : hash;
    };
  }

  /** There are only so many bits of entropy in the output. */
  static Hash64 entropy(int bits) {
    return (key, offset, length, seed) ->
        Mixers.mx3(SOUND.hash(key, offset, length, seed) >>> -bits);
  }

  private static boolean happens(double chance, long draw) {
    return (Mixers.mx3(draw + 1) >>> 11) * 0x1p-53 < chance;
  }
}
