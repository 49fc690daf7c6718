package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import java.util.List;

/** Hashes inputs in batches, before and after flipping a bit, and hands on the differences. */
final class FlipSampler {
  private static final int LARGEST_BATCH = 8 * FlipCounter.BLOCK;
  private static final int CACHED_BYTES = 1 << 16;

  /** Takes a batch of differences for the bit at place {@code row} in the list. */
  interface Sink {
    void accept(int row, long[][] differences, int count);
  }

  private final GuardedHash hash;
  private final long[] seeds = new long[LARGEST_BATCH];
  private final long[][] before;
  private final long[][] differences;
  private byte[] keys = KeyBuffer.allocate(CACHED_BYTES);

  FlipSampler(GuardedHash hash) {
    this.hash = hash;
    int words = hash.width() > Long.SIZE ? 2 : 1;
    before = new long[words][LARGEST_BATCH];
    differences = new long[words][LARGEST_BATCH];
  }

  /** Flips each of {@code bits} in the {@code samples} inputs from number {@code first} on. */
  void sample(FlipBases bases, List<Integer> bits, int first, int samples, Sink sink) {
    int length = bases.length();
    int fitting = (CACHED_BYTES / Math.max(1, length)) & -FlipCounter.BLOCK;
    int batch = Math.min(samples, Math.max(FlipCounter.BLOCK, Math.min(LARGEST_BATCH, fitting)));
    if (keys.length < batch * length + 2 * KeyBuffer.MARGIN) {
      keys = KeyBuffer.allocate(2 * batch * length);
    }
    for (int done = 0; done < samples; done += batch) {
      KeySetTrial.checkpoint();
      int count = Math.min(batch, samples - done);
      bases.fill(first + done, count, keys, seeds);
      hashAll(length, count, before);
      for (int row = 0; row < bits.size(); row++) {
        // Flipping is a pass of its own: a word read just after one of its bytes is written stalls.
        bases.flip(bits.get(row), count, keys, seeds);
        hashAll(length, count, differences);
        bases.flip(bits.get(row), count, keys, seeds);
        for (int word = 0; word < before.length; word++) {
          xor(before[word], count, differences[word]);
        }
        sink.accept(row, differences, count);
      }
    }
  }

  private static void xor(long[] values, int count, long[] into) {
    for (int i = 0; i < count; i++) {
      into[i] ^= values[i];
    }
  }

  private void hashAll(int length, int count, long[][] words) {
    long[] first = words[0];
    for (int i = 0; i < count; i++) {
      first[i] = hash.value(keys, KeyBuffer.MARGIN + i * length, length, seeds[i]);
      if (words.length > 1) {
        words[1][i] = hash.secondWord();
      }
    }
  }
}
