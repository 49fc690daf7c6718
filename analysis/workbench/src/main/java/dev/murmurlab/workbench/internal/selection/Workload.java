package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import java.io.ByteArrayOutputStream;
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

  private Workload(byte[] bytes, int[] offsets, int[] lengths) {
    this.bytes = bytes;
    this.offsets = offsets;
    this.lengths = lengths;
  }

  private static Workload ofRandomBytes(int[] lengths, Random random) {
    int[] offsets = random.ints(lengths.length, 0, SPREAD).toArray();
    byte[] bytes = new byte[SPREAD + Arrays.stream(lengths).max().orElseThrow()];
    random.nextBytes(bytes);
    return new Workload(bytes, offsets, lengths);
  }

  /** A sample of the keys themselves, for hashes that decode or parse what they are given. */
  public static Workload sampling(UserKeys keys) {
    Random random = new Random(1);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int[] offsets = new int[MOST_KEYS];
    int[] lengths = new int[MOST_KEYS];
    int count = 0;
    for (; count < MOST_KEYS && bytes.size() < BYTES_A_PASS; count++) {
      byte[] key = keys.key(random.nextInt(keys.size()));
      offsets[count] = bytes.size();
      lengths[count] = key.length;
      bytes.writeBytes(key);
    }
    return new Workload(
        bytes.toByteArray(), Arrays.copyOf(offsets, count), Arrays.copyOf(lengths, count));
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
    return ofRandomBytes(Arrays.copyOf(lengths, count), random);
  }

  /** As many keys, all of one length. */
  Workload ofLength(int length) {
    return ofRandomBytes(Arrays.stream(lengths).map(any -> length).toArray(), new Random(1));
  }

  /** Evenly spaced quantiles of the key lengths. */
  public int[] typicalLengths(int count) {
    int[] sorted = Arrays.stream(lengths).sorted().toArray();
    int[] typical = new int[count];
    Arrays.setAll(typical, i -> sorted[(2 * i + 1) * sorted.length / (2 * count)]);
    return typical;
  }
}
