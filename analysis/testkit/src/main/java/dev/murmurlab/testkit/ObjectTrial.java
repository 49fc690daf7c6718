package dev.murmurlab.testkit;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Fit;
import dev.murmurlab.battery.TableKind;
import dev.murmurlab.battery.Verdict;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import net.jqwik.api.Arbitrary;

/**
 * Holds a hash of objects to the law of {@code equals}, and to a table.
 *
 * @param table the table for so many distinct objects
 */
record ObjectTrial<T>(IntFunction<BucketTable> table, ToIntFunction<? super T> hash) {
  /** With these, a table that sizes itself is nearly as full as it gets. */
  static final int USUAL_DRAWS = 24_000;

  private static final int MOST_DRAWS = 100_000;

  /** A {@code hashCode} in a table of HashMap's size and addressing, chained or open. */
  static <T> ObjectTrial<T> ofHashCode() {
    return new ObjectTrial<>(
        keys -> BucketTable.hashMapFor(keys).as(TableKind.CHAINED, TableKind.LINEAR),
        Object::hashCode);
  }

  /** How many draws fill a table as its users would. */
  static int drawsFor(BucketTable table) {
    long wanted = Math.min(MOST_DRAWS, Math.max(USUAL_DRAWS, table.buckets() / 2));
    return (int) Math.min(wanted, table.capacity() / 4 * 3 + 1);
  }

  void run(Collection<? extends T> objects) {
    HashedObjects<T> all = new HashedObjects<>(objects, hash);
    judge(all, () -> all, true);
  }

  /** An arbitrary repeats its favourite values, which says nothing of a user's rows. */
  void run(Arbitrary<T> arbitrary, int count) {
    ObjectDraws.inJqwik(
        () -> {
          ObjectDraws<T> draws = new ObjectDraws<>(arbitrary, count);
          judge(
              new HashedObjects<>(draws.objects(), hash),
              () -> new HashedObjects<>(draws.simplest(), hash),
              false);
        });
  }

  private void judge(HashedObjects<T> all, Supplier<HashedObjects<T>> simplest, boolean repeats) {
    all.equalButHashedApart()
        .ifPresent(
            found -> {
              List<T> pair = simplest.get().equalButHashedApart().orElse(found);
              throw new AssertionError(
                  "Equal objects must hash alike, but %s has %d and %s has %d."
                      .formatted(
                          pair.get(0),
                          hash.applyAsInt(pair.get(0)),
                          pair.get(1),
                          hash.applyAsInt(pair.get(1))));
            });
    all.hashedByIdentity()
        .ifPresent(
            type -> {
              throw new AssertionError(
                  "Equal objects must hash alike, but %s overrides equals and is hashed by its identity."
                      .formatted(type.getName()));
            });
    Fit fit = all.fit(table.apply(all.distinct()), repeats);
    if (fit.verdict() == Verdict.PASS) {
      return;
    }
    String message = FailureMessage.of(fit);
    if (fit.cause() == Fit.Cause.HASH && all.collideOften()) {
      List<T> simple = simplest.get().firstCollision();
      List<T> pair = simple.isEmpty() ? all.firstCollision() : simple;
      message +=
          "\n%s and %s both hash to %d."
              .formatted(pair.get(0), pair.get(1), hash.applyAsInt(pair.get(0)));
    }
    throw new AssertionError(message);
  }
}
