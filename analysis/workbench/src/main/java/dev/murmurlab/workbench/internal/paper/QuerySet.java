package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.workbench.internal.results.PaperResults;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;

/**
 * Keys to add to an empty filter, and keys to ask it for.
 *
 * @param wasAdded tells, from an asked key's number, whether it is among the added keys
 */
record QuerySet(
    String name,
    String description,
    boolean fair,
    NumberKeys added,
    NumberKeys asked,
    LongPredicate wasAdded) {
  /** The authors' random keys stay below this. */
  private static final long RANDOM_BOUND = 1L << 31;

  /** The paper's four sets, which share their added keys. */
  static List<QuerySet> ofPaper(long count) {
    return List.of(
        ofPaper("same", "the same numbers", count, paperKeys(count)),
        mixed(count),
        ofPaper(
            "disjoint",
            "random numbers from n up to 2^31",
            count,
            NumberKeys.decimal(count, i -> draw(1, i).nextLong(count, RANDOM_BOUND))),
        ofPaper(
            "random",
            "random numbers below 2^31",
            count,
            NumberKeys.decimal(count, i -> draw(2, i).nextLong(RANDOM_BOUND))));
  }

  private static QuerySet ofPaper(String name, String asks, long count, NumberKeys asked) {
    String description = "adds the decimal numbers below n, asks for " + asks;
    return new QuerySet(name, description, false, paperKeys(count), asked, key -> key < count);
  }

  /** The decimal numbers below {@code count}. */
  static NumberKeys paperKeys(long count) {
    return NumberKeys.decimal(count, i -> i);
  }

  static QuerySet mixed(long count) {
    return ofPaper(
        "mixed", "those from n/2 up to 3n/2", count, NumberKeys.decimal(count, i -> count / 2 + i));
  }

  /** The sets whose absent keys come from the population of the added ones. */
  static List<QuerySet> fair(long count) {
    return List.of(evenOdd(count), hex(count));
  }

  static QuerySet evenOdd(long count) {
    return new QuerySet(
        "even-odd",
        "adds the even numbers below n, asks for the odd ones",
        true,
        NumberKeys.decimal((count + 1) / 2, i -> 2 * i),
        NumberKeys.decimal(count / 2, i -> 2 * i + 1),
        key -> false);
  }

  /** A generator's first output is a bijection of its seed, so no key here comes twice. */
  private static QuerySet hex(long count) {
    return new QuerySet(
        "hex",
        "adds n random 16-digit hex strings, asks for n others",
        true,
        new NumberKeys(count, true, i -> draw(3, i).nextLong()),
        new NumberKeys(count, true, i -> draw(4, i).nextLong()),
        key -> false);
  }

  PaperResults.QuerySet summary() {
    long absent = asked.numbers().filter(wasAdded.negate()).count();
    return new PaperResults.QuerySet(name, description, fair, added.size(), asked.size(), absent);
  }

  private static SplittableRandom draw(long stream, long index) {
    return new SplittableRandom((stream << Integer.SIZE) + index);
  }
}
