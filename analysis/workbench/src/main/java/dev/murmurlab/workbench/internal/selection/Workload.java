package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The keys that speed is judged on: 1 to 32 bytes, or the lengths of the user's keys. They come in
 * random order, so a hash pays for its unpredictable branches, as it would in use.
 */
public final class Workload implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int MOST_KEYS = 1 << 14;
  private static final int FEWEST_KEYS = 64;
  private static final int BYTES_A_PASS = 1 << 22;
  private static final int LONGEST_DEFAULT = 32;
  private static final int SPREAD = 1 << 12;

  final byte[] bytes;
  final int[] offsets;
  final int[] lengths;

  private Workload(int[] lengths, Random random) {
    this.lengths = lengths;
    offsets = random.ints(lengths.length, 0, SPREAD).toArray();
    bytes = new byte[SPREAD + Arrays.stream(lengths).max().orElseThrow()];
    random.nextBytes(bytes);
  }

  /** The workload for the user's keys, or the default one. */
  public static Workload of(@Nullable LoadedKeys keys) {
    Random random = new Random(1);
    int[] lengths =
        keys == null
            ? random.ints(MOST_KEYS, 1, LONGEST_DEFAULT + 1).toArray()
            : random.ints(MOST_KEYS, 0, keys.keys().size()).map(keys.keys()::length).toArray();
    double affordable = BYTES_A_PASS / Arrays.stream(lengths).average().orElseThrow();
    int count = (int) Math.max(FEWEST_KEYS, Math.min(MOST_KEYS, affordable));
    return new Workload(Arrays.copyOf(lengths, count), random);
  }

  /** As many keys, all of one length. */
  Workload ofLength(int length) {
    return new Workload(Arrays.stream(lengths).map(any -> length).toArray(), new Random(1));
  }

  /** Evenly spaced quantiles of the key lengths. */
  public int[] typicalLengths(int count) {
    int[] sorted = Arrays.stream(lengths).sorted().toArray();
    int[] typical = new int[count];
    Arrays.setAll(typical, i -> sorted[(2 * i + 1) * sorted.length / (2 * count)]);
    return typical;
  }
}
