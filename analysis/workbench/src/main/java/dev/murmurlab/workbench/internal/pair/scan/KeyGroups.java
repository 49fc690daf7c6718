package dev.murmurlab.workbench.internal.pair.scan;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.ImmutableIntArray;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Keys in groups, end to end in one array. Every key is compared with the others of its group, so a
 * group of n keys tries n(n − 1)/2 pairs for n calls.
 */
public final class KeyGroups {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final double BYTES_A_CALL = 32;

  final byte[] bytes;
  final int[] starts;
  final int[] groupEnds;
  final int largestGroup;
  private final double cost;
  private final long pairs;

  private KeyGroups(Builder builder) {
    starts = builder.starts.build().toArray();
    bytes = builder.bytes.toByteArray();
    groupEnds = builder.groupEnds.build().toArray();
    largestGroup = builder.largestGroup;
    cost = builder.cost;
    pairs = builder.pairs;
  }

  /** So many groups that each hold the pair. */
  public static KeyGroups copiesOf(KeyPair pair, int copies) {
    Builder builder = new Builder(length -> true);
    List<byte[]> keys = List.of(pair.firstBytes(), pair.secondBytes());
    for (int i = 0; i < copies; i++) {
      builder.group(keys);
    }
    return builder.build();
  }

  /** A budget counts a long key as several calls, so that it stands for a time. */
  public static double costOf(int length) {
    return Math.max(1, length / BYTES_A_CALL);
  }

  /** The number of keys. */
  public int size() {
    return starts.length - 1;
  }

  /** The calls that one seed counts as. */
  public double cost() {
    return cost;
  }

  /** The pairs that one seed tries. */
  public long pairs() {
    return pairs;
  }

  /** The keys in the largest group. */
  public int largestGroup() {
    return largestGroup;
  }

  /** The length of a key. */
  public int length(int key) {
    return starts[key + 1] - starts[key];
  }

  /** Two of the keys. */
  public KeyPair pair(int first, int second) {
    return KeyPair.of(key(first), key(second));
  }

  private byte[] key(int index) {
    return Arrays.copyOfRange(bytes, starts[index], starts[index + 1]);
  }

  /** Changes eight bytes of a key. */
  public void setWord(int key, int offset, long word) {
    WORDS.set(bytes, starts[key] + offset, word);
  }

  /** Gathers groups. */
  public static final class Builder {
    private final IntPredicate takesLength;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImmutableIntArray.Builder starts = ImmutableIntArray.builder().add(0);
    private final ImmutableIntArray.Builder groupEnds = ImmutableIntArray.builder();
    private int keys;
    private int largestGroup;
    private double cost;
    private long pairs;

    /** Leaves out the keys whose length the hash does not take. */
    public Builder(IntPredicate takesLength) {
      this.takesLength = takesLength;
    }

    /** Adds keys that are to be compared with each other. A key that repeats counts once. */
    public void group(List<byte[]> group) {
      // A polynomial hash code would pile up keys that differ in a few bits.
      Set<HashCode> seen = new HashSet<>();
      List<byte[]> taken =
          group.stream()
              .filter(key -> takesLength.test(key.length))
              .filter(key -> seen.add(Hashing.farmHashFingerprint64().hashBytes(key)))
              .toList();
      if (taken.size() < 2) {
        return;
      }
      for (byte[] key : taken) {
        bytes.writeBytes(key);
        starts.add(bytes.size());
        cost += costOf(key.length);
      }
      keys += taken.size();
      groupEnds.add(keys);
      largestGroup = Math.max(largestGroup, taken.size());
      pairs += (long) taken.size() * (taken.size() - 1) / 2;
    }

    /** The groups so far. */
    public KeyGroups build() {
      return new KeyGroups(this);
    }
  }
}
