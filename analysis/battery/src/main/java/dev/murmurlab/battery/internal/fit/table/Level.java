package dev.murmurlab.battery.internal.fit.table;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.TestedHashException;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.keys.Bits;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.StoredKeys;

/** One level of a table, with the hash and the seed that address it. */
public record Level(TableLayout layout, TestedHash hash, long seed) {
  /** So many keys are hashed again at the end. A counter would look more even than any hash. */
  private static final int REPEATED = 64;

  /** Cuts the seed to the hash's width of seed. */
  public Level {
    seed &= Bits.mask(hash.seedWidth());
  }

  /** The bits of the hash that the table reads. */
  public int width() {
    return Math.min(layout.widest(), hash.width());
  }

  /** How this level turns one of {@link #hashAll}'s values into a bucket. */
  public Addressing addressing() {
    GuardedHash guarded = new GuardedHash(hash);
    return layout.addressing(
        width(),
        point -> {
          byte[] buffer = KeyBuffer.allocate(point.length);
          System.arraycopy(point, 0, buffer, KeyBuffer.MARGIN, point.length);
          return guarded.value(buffer, KeyBuffer.MARGIN, point.length, seed);
        });
  }

  /** Whether {@link #hashAll} is sure to give what it gives for another level. */
  public boolean hashesAs(Level other) {
    return hash.equals(other.hash) && seed == other.seed && width() == other.width();
  }

  /** The hash of each key. */
  public long[] hashAll(StoredKeys keys) {
    GuardedHash guarded = new GuardedHash(hash);
    long mask = Bits.mask(width());
    byte[] buffer = KeyBuffer.allocate(keys.longest());
    long[] hashes = new long[keys.size()];
    for (int i = 0; i < hashes.length; i++) {
      KeySetTrial.checkpoint();
      keys.copy(i, buffer);
      hashes[i] = guarded.value(buffer, KeyBuffer.MARGIN, keys.length(i), seed) & mask;
    }
    for (int i = 0; i < Math.min(REPEATED, hashes.length); i++) {
      keys.copy(i, buffer);
      if ((guarded.value(buffer, KeyBuffer.MARGIN, keys.length(i), seed) & mask) != hashes[i]) {
        String message = "it does not repeat: key " + (i + 1) + " has two values";
        throw new TestedHashException(new IllegalStateException(message), null);
      }
    }
    return hashes;
  }
}
