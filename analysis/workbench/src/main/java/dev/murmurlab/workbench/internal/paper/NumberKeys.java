package dev.murmurlab.workbench.internal.paper;

import dev.murmurlab.workbench.internal.paper.contender.AuthorsFilter;
import dev.murmurlab.workbench.internal.paper.contender.ComparedFilter;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A sequence of numbers written as text. The keys are made a batch at a time, so that any number of
 * them takes no memory and the making stays outside the time measured.
 *
 * @param size the number of keys
 * @param hex whether a key is 16 hex digits, and not a decimal number without leading zeros
 * @param number the number at each index
 */
record NumberKeys(long size, boolean hex, LongUnaryOperator number) {
  private static final int BATCH = 1024;
  private static final int SLOT = 16;

  /** Takes one key, and the number that it spells. */
  @FunctionalInterface
  interface Visitor {
    void visit(byte[] key, int offset, int length, long number);
  }

  static NumberKeys decimal(long size, LongUnaryOperator number) {
    return new NumberKeys(size, false, number);
  }

  LongStream numbers() {
    return LongStream.range(0, size).map(number);
  }

  /** Visits the keys in order, and returns the nanoseconds that the visits took. */
  long forEach(Visitor visitor) {
    byte[] bytes = new byte[BATCH * SLOT];
    long[] numbers = new long[BATCH];
    int[] lengths = new int[BATCH];
    long nanos = 0;
    for (long first = 0; first < size; first += BATCH) {
      int keys = (int) Math.min(BATCH, size - first);
      for (int i = 0; i < keys; i++) {
        numbers[i] = number.applyAsLong(first + i);
        lengths[i] = spell(numbers[i], bytes, (i + 1) * SLOT);
      }
      long start = System.nanoTime();
      for (int i = 0; i < keys; i++) {
        visitor.visit(bytes, (i + 1) * SLOT - lengths[i], lengths[i], numbers[i]);
      }
      nanos += System.nanoTime() - start;
    }
    return nanos;
  }

  /** Adds the keys to a filter, and returns the nanoseconds that took. */
  long addTo(ComparedFilter filter) {
    long nanos = forEach((key, offset, length, unused) -> filter.add(key, offset, length));
    long start = System.nanoTime();
    filter.finish();
    return nanos + System.nanoTime() - start;
  }

  /** Counts the distinct hashes that the filter's first probe gives the keys. */
  long distinctHashes(AuthorsFilter filter) {
    int[] hashes = new int[Math.toIntExact(size)];
    int[] filled = {0};
    forEach(
        (key, offset, length, unused) ->
            hashes[filled[0]++] = filter.firstHash(key, offset, length));
    Arrays.sort(hashes);
    return IntStream.range(0, hashes.length)
        .filter(i -> i == 0 || hashes[i] != hashes[i - 1])
        .count();
  }

  /** Writes the digits so that they stop before {@code end}, and returns how many there are. */
  private int spell(long value, byte[] bytes, int end) {
    int at = end;
    long rest = value;
    do {
      bytes[--at] = (byte) "0123456789abcdef".charAt((int) (hex ? rest & 15 : rest % 10));
      rest = hex ? rest >>> 4 : rest / 10;
    } while (hex ? end - at < SLOT : rest != 0);
    return end - at;
  }
}
