package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.filter.DynamicFilter;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Grows a dynamic filter from nothing, and then removes its keys in the order in which they came.
 * It prints the size and the rate along the way, and exits with 1 if a key is lost or a rate is
 * above the one asked for by more than sampling explains.
 */
public final class FilterGrowth {
  private static final int RUN = 1000;

  /** With fewer keys, the JVM's own allocations would show in a filter's heap. */
  private static final int MEASURABLE = 10_000_000;

  private final long[] keys = new long[RUN];
  private final boolean[] answers = new boolean[RUN];
  private final double rate;
  private boolean failed;

  private FilterGrowth(double rate) {
    this.rate = rate;
  }

  /** Takes the most keys, a power of ten from 100,000, and the rate. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    FilterGrowth growth = new FilterGrowth(args.length > 1 ? Double.parseDouble(args[1]) : 0.001);
    growth.run(args.length > 0 ? Long.parseLong(args[0]) : 100_000_000);
    System.exit(growth.failed ? 1 : 0);
  }

  private void run(long most) {
    System.out.println(
        "| Keys | Bits a key | The most since the row above | As heap | Measured rate | With `expectedKeys`: bits a key | Measured rate |");
    System.out.println("|--:|--:|--:|--:|--:|--:|--:|");
    // The first use of the classes takes heap that is no filter's.
    sized(100_000);
    long heapBefore = heap();
    DynamicFilter filter = DynamicFilter.create(rate);
    long count = 0;
    for (long row = 100_000; row <= most; row *= 10) {
      double worst = 0;
      while (count < row) {
        filter.addAll(present(count));
        count += RUN;
        worst = count < 100_000 ? 0 : Math.max(worst, (double) filter.bitSize() / count);
      }
      double asHeap = count < MEASURABLE ? heapOfMany(count) : 8.0 * (heap() - heapBefore) / count;
      System.out.printf(
          "| %,d | %.1f | %.1f | %.1f | %.2g | %s |%n",
          count, (double) filter.bitSize() / count, worst, asHeap, measure(filter), sized(count));
    }
    long left = count;
    for (long goal : new long[] {count / 2, count / 10, count / 100, 0}) {
      for (; left > goal; left -= RUN) {
        failed |= filter.removeAll(present(count - left)) != RUN;
      }
      System.out.printf(
          "%,d keys left: %,d bytes, rate %.2g%n", left, filter.bitSize() / 8, measure(filter));
    }
  }

  /** The bits of heap a key, over enough filters of this size. */
  private double heapOfMany(long count) {
    long before = heap();
    List<DynamicFilter> filters = new ArrayList<>();
    while (filters.size() * count < MEASURABLE) {
      DynamicFilter filter = DynamicFilter.create(rate);
      for (long first = 0; first < count; first += RUN) {
        filter.addAll(present(filters.size() * count + first));
      }
      filters.add(filter);
    }
    long bytes = heap() - before;
    return 8.0 * bytes / filters.stream().mapToLong(DynamicFilter::approximateCount).sum();
  }

  private String sized(long count) {
    DynamicFilter filter = DynamicFilter.create(count, rate);
    for (long first = 0; first < count; first += RUN) {
      filter.addAll(present(first));
    }
    return "%.1f | %.2g".formatted((double) filter.bitSize() / count, measure(filter));
  }

  /** Even numbers go in, and odd ones are asked for. */
  private long[] present(long first) {
    Arrays.setAll(keys, i -> 2 * (first + i));
    return keys;
  }

  private double measure(DynamicFilter filter) {
    long queries = (long) Math.min(1e8, 10_000 / rate) / RUN * RUN;
    long hits = 0;
    for (long first = 0; first < queries; first += RUN) {
      long from = first;
      Arrays.setAll(keys, i -> 2 * (from + i) + 1);
      hits += filter.mightContainEach(keys, answers);
    }
    failed |= hits > rate * queries + 4.5 * Math.sqrt(rate * queries);
    return (double) hits / queries;
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
