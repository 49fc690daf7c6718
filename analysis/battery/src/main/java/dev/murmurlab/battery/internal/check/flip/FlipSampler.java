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

  private static final int BYTE_VALUES = 1 << Byte.SIZE;
  private static final int PAIRS_IN_BYTE = BYTE_VALUES / 2;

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
      hashAll(length, count, before, 0);
      for (int row = 0; row < bits.size(); row++) {
        // Flipping is a pass of its own: a word read just after one of its bytes is written stalls.
        bases.flip(bits.get(row), count, keys, seeds);
        hashAll(length, count, differences, 0);
        bases.flip(bits.get(row), count, keys, seeds);
        for (int word = 0; word < before.length; word++) {
          xor(before[word], count, differences[word]);
        }
        sink.accept(row, differences, count);
      }
    }
  }

  /**
   * The same for bits that are whole bytes of short keys. Each byte takes all 256 values, which are
   * 128 disjoint pairs for each of its bits, so one input gives that many of the {@code samples}.
   */
  void sampleBytes(FlipBases bases, List<Integer> bits, int samples, Sink sink) {
    int inputs = samples / PAIRS_IN_BYTE;
    int batch = LARGEST_BATCH / PAIRS_IN_BYTE;
    long[][] byValue = new long[before.length][BYTE_VALUES * batch];
    for (int done = 0; done < inputs; done += batch) {
      KeySetTrial.checkpoint();
      int count = Math.min(batch, inputs - done);
      bases.fill(done, count, keys, seeds);
      for (int row = 0; row < bits.size(); row += Byte.SIZE) {
        // A Gray code: each step flips one bit, and the last restores the byte.
        for (int step = 0; step < BYTE_VALUES; step++) {
          hashAll(bases.length(), count, byValue, (step ^ (step >>> 1)) * count);
          int next = Math.min(Byte.SIZE - 1, Integer.numberOfTrailingZeros(step + 1));
          bases.flip(bits.get(row + next), count, keys, seeds);
        }
        for (int bit = 0; bit < Byte.SIZE; bit++) {
          for (int word = 0; word < byValue.length; word++) {
            xorApart(byValue[word], BYTE_VALUES * count, count << bit, differences[word]);
          }
          sink.accept(row + bit, differences, PAIRS_IN_BYTE * count);
        }
      }
    }
  }

  /** The XOR of each run of {@code gap} values with the next, two runs at a time. */
  private static void xorApart(long[] values, int size, int gap, long[] into) {
    for (int from = 0, to = 0; from < size; from += 2 * gap, to += gap) {
      for (int i = 0; i < gap; i++) {
        into[to + i] = values[from + i] ^ values[from + gap + i];
      }
    }
  }

  private static void xor(long[] values, int count, long[] into) {
    for (int i = 0; i < count; i++) {
      into[i] ^= values[i];
    }
  }

  private void hashAll(int length, int count, long[][] words, int at) {
    long[] first = words[0];
    for (int i = 0; i < count; i++) {
      first[at + i] = hash.value(keys, KeyBuffer.MARGIN + i * length, length, seeds[i]);
      if (words.length > 1) {
        words[1][at + i] = hash.secondWord();
      }
    }
  }
}
