package dev.murmurlab.battery.internal.check.sanity;

import static dev.murmurlab.battery.internal.keys.KeyBuffer.MARGIN;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.Observation.Change;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.HashInput;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts the changes of one kind that leave a hash as it was. A narrow hash does so now and then by
 * chance, so each such change is tried again on other keys, and the most persistent one is judged.
 */
final class ChangeTally {
  private static final int TRIES = 16;

  private final GuardedHash hash;
  private final Change change;
  private final byte[] key;
  private final byte[] otherKey;
  private long changes;
  private long unnoticed;
  private int mostMisses;
  private Observation.@Nullable Ignored ignored;

  ChangeTally(GuardedHash hash, Change change, int longest) {
    this.hash = hash;
    this.change = change;
    key = KeyBuffer.allocate(longest);
    otherKey = KeyBuffer.allocate(longest);
  }

  /** Makes each of the changes to one random key. */
  void tryAll(int length, long seed, long salt, int[] amounts) {
    long before = draw(key, length, seed, salt, 0);
    for (int amount : amounts) {
      changes++;
      if (before == after(key, length, seed, amount)) {
        unnoticed++;
        if (mostMisses < TRIES) {
          pursue(length, seed, salt, amount);
        }
      }
    }
  }

  private void pursue(int length, long seed, long salt, int amount) {
    int misses = length == 0 ? 1 : misses(length, seed, salt, amount);
    if (misses <= mostMisses) {
      return;
    }
    mostMisses = misses;
    boolean wholeByte = change == Change.KEY_BIT;
    for (int bit = 0; wholeByte && bit < Byte.SIZE; bit++) {
      wholeByte = misses(length, seed, salt, (amount & -Byte.SIZE) + bit) > 0;
    }
    ignored =
        new Observation.Ignored(
            amount, wholeByte, misses == TRIES, new HashInput(key, length, seed));
  }

  private int misses(int length, long seed, long salt, int amount) {
    int misses = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
      long before = draw(otherKey, length, seed, salt, attempt);
      misses += before == after(otherKey, length, seed, amount) ? 1 : 0;
    }
    return misses;
  }

  /** Draws and hashes a key. First bytes keep the attempts distinct, even at one byte. */
  private long draw(byte[] buffer, int length, long seed, long salt, int attempt) {
    KeyBuffer.putRandom(buffer, 0, length, salt + attempt);
    buffer[MARGIN] = (byte) Bits.withEvenParity((salt + 37L * attempt) & 0x7f);
    Arrays.fill(buffer, MARGIN + length, 2 * MARGIN + length, (byte) 0);
    return hash.value(buffer, MARGIN, length, seed);
  }

  private long after(byte[] buffer, int length, long seed, int amount) {
    return switch (change) {
      case KEY_BIT -> {
        KeyBuffer.flip(buffer, amount);
        long value = hash.value(buffer, MARGIN, length, seed);
        KeyBuffer.flip(buffer, amount);
        yield value;
      }
      case SEED_BIT -> hash.value(buffer, MARGIN, length, seed ^ (1L << amount));
      case ZEROS ->
          hash.value(buffer, MARGIN + Math.min(0, amount), length + Math.abs(amount), seed);
    };
  }

  Measurement measurement() {
    double chance = Math.scalb(1.0, -hash.width());
    return new Measurement(
            Check.SANITY,
            changes,
            (double) unnoticed,
            changes * chance,
            Math.max(0, (double) unnoticed / changes - chance),
            Tails.binomial(mostMisses, TRIES, chance),
            new Observation.Changes(change, ignored))
        .asWorstOf(changes);
  }
}
