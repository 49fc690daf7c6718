package dev.murmurlab.testkit;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Objects with their hashes. It never puts them in a hash table, since their hash is on trial. */
final class HashedObjects<T> {
  /** All pairs of so many objects are asked whether they are equal. */
  private static final int COMPARED = 2_000;

  /** Equal objects are sought among so many with one hash. A hash with more fails anyway. */
  private static final int CROWD = 64;

  private final List<T> objects;
  private final int[] hashes;

  /** How often each object occurs, or 0 if it equals an earlier one. */
  private final int[] counts;

  private int distinct;
  private long collisions;

  /** The first two objects that differ and have one hash. */
  private List<T> firstCollision = List.of();

  HashedObjects(Collection<? extends T> given, ToIntFunction<? super T> hash) {
    objects = new ArrayList<>(given);
    hashes = new int[objects.size()];
    counts = new int[objects.size()];
    long[] sorted = new long[objects.size()];
    for (int i = 0; i < hashes.length; i++) {
      T object = Objects.requireNonNull(objects.get(i), "null has no hash; leave it out");
      hashes[i] = hash.applyAsInt(object);
      if (hash.applyAsInt(object) != hashes[i]) {
        throw new AssertionError("The hash does not repeat: two calls on " + object + " differ.");
      }
      sorted[i] = (long) hashes[i] << Integer.SIZE | i;
    }
    Arrays.sort(sorted);
    count(sorted);
  }

  private void count(long[] sorted) {
    int[] alike = new int[CROWD];
    int known = 0;
    int earliest = Integer.MAX_VALUE;
    for (long entry : sorted) {
      int index = (int) entry;
      known = known > 0 && hashes[alike[0]] == hashes[index] ? known : 0;
      int same = 0;
      while (same < known && !objects.get(alike[same]).equals(objects.get(index))) {
        same++;
      }
      if (same < known) {
        counts[alike[same]]++;
        continue;
      }
      counts[index] = 1;
      distinct++;
      collisions += Math.min(1, known);
      if (known > 0 && index < earliest) {
        earliest = index;
        firstCollision = List.of(objects.get(alike[0]), objects.get(index));
      }
      if (known < CROWD) {
        alike[known++] = index;
      }
    }
  }

  int distinct() {
    return distinct;
  }

  /** Whether far more objects share a hash than chance makes among 2³² values. */
  boolean collideOften() {
    return collisions > 3 + 2 * Math.scalb((double) distinct * distinct, -33);
  }

  /** The earliest two objects that differ and have one hash, or none. */
  List<T> firstCollision() {
    return firstCollision;
  }

  /**
   * Two equal objects with different hashes. It tries all pairs of the first objects, each later
   * one with the one before it, and those that print alike.
   */
  Optional<List<T>> equalButHashedApart() {
    for (int later = 1; later < hashes.length; later++) {
      for (int earlier = later < COMPARED ? 0 : later - 1; earlier < later; earlier++) {
        if (hashes[earlier] != hashes[later] && objects.get(earlier).equals(objects.get(later))) {
          return Optional.of(List.of(objects.get(earlier), objects.get(later)));
        }
      }
    }
    Map<String, Integer> printed = new HashMap<>();
    for (int i = 0; i < hashes.length; i++) {
      Integer earlier = printed.putIfAbsent(objects.get(i).toString(), i);
      if (earlier != null
          && hashes[earlier] != hashes[i]
          && objects.get(earlier).equals(objects.get(i))) {
        return Optional.of(List.of(objects.get(earlier), objects.get(i)));
      }
    }
    return Optional.empty();
  }

  /**
   * A class that has an {@code equals} of its own, of which some object is hashed by its identity.
   */
  Optional<Class<?>> hashedByIdentity() {
    return IntStream.range(0, hashes.length)
        .limit(COMPARED)
        .filter(i -> hashes[i] == System.identityHashCode(objects.get(i)))
        .<Class<?>>mapToObj(i -> objects.get(i).getClass())
        .filter(HashedObjects::hasOwnEquals)
        .findFirst();
  }

  private static boolean hasOwnEquals(Class<?> type) {
    try {
      Class<?> owner = type.getMethod("equals", Object.class).getDeclaringClass();
      return owner != Object.class && owner != Enum.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has equals", e);
    }
  }

  /** Places the objects. The key that stands for one is its index. */
  Fit fit(BucketTable table, boolean withRepeats) {
    UserKeys.Builder keys = UserKeys.builder();
    ByteBuffer key = ByteBuffer.allocate(Integer.BYTES);
    for (int i = 0; i < counts.length; i++) {
      if (counts[i] > 0) {
        keys.add(key.putInt(0, i).array(), 0, Integer.BYTES, withRepeats ? counts[i] : 1);
      }
    }
    TestedHash lookUp =
        new TestedHash(
            (bytes, offset, length, seed) -> hashes[ByteBuffer.wrap(bytes).getInt(offset)],
            Integer.SIZE,
            0);
    return table
        .withKeyNames(bytes -> String.valueOf(objects.get(ByteBuffer.wrap(bytes).getInt())))
        .fit(lookUp, keys.build(), 0);
  }
}
