package dev.murmurlab.benchmarks.filter;

import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Layout;
import dev.murmurlab.filter.MembershipFilter;
import dev.murmurlab.filter.StaticFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Gamma;

/**
 * Measures the false-positive rate of full filters, prints it as a Markdown table, and exits with 1
 * if any rate is above the one asked for by more than sampling explains.
 */
public final class FilterAccuracy {
  private static final long[] CAPACITIES = {1, 100, 10_000, 1_000_000, 100_000_000};
  private static final double[] RATES = {0.5, 0.01, 0.001, 1e-6, 1e-9};
  private static final double SIGNIFICANCE = 1e-5;
  private static final int RUN = 1000;

  /** Bijections, so that keys with different numbers differ: counters, and scrambled counters. */
  private static final List<LongUnaryOperator> POPULATIONS =
      List.of(n -> n, n -> Long.reverseBytes(n * 0x9e3779b97f4a7c15L) * 0xbf58476d1ce4e5b9L);

  private FilterAccuracy() {}

  /**
   * Prints the table. An argument limits the capacity, since the largest takes most of the time.
   */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    long largest = args.length > 0 ? Long.parseLong(args[0]) : Long.MAX_VALUE;
    List<HitCount> trials = new ArrayList<>();
    System.out.println(
        "| Keys | Rate asked | Queries | Hits allowed | Blocked: counters, random | Scattered: counters, random | Static: counters, random |");
    System.out.println("|--:|--:|--:|--:|--:|--:|--:|");
    for (long capacity : CAPACITIES) {
      for (int i = 0; i < RATES.length && capacity <= largest; i++) {
        Setting setting = new Setting(capacity, RATES[i]);
        System.out.printf(
            "| %,d | %s | %,d | %,.2f |",
            capacity, setting.rate, setting.queries(), setting.allowed());
        for (Maker maker :
            List.of(grid(Layout.BLOCKED), grid(Layout.SCATTERED), FilterAccuracy::fixed)) {
          List<HitCount> pair =
              POPULATIONS.stream().map(keys -> setting.measure(maker, keys)).toList();
          System.out.printf(" %s, %s |", pair.get(0), pair.get(1));
          trials.addAll(pair);
        }
        System.out.println();
      }
    }
    System.exit(trials.stream().anyMatch(HitCount::tooHigh) ? 1 : 0);
  }

  /** Makes a filter of a setting, and fills it. */
  private interface Maker {
    MembershipFilter make(Setting setting, long seed, Stream<long[]> keys);
  }

  private static Maker grid(Layout layout) {
    return (setting, seed, keys) -> {
      GridFilter filter =
          GridFilter.builder(setting.capacity, setting.rate)
              .layout(layout)
              .seed(seed)
              .singleWriter()
              .build();
      keys.forEach(filter::addAll);
      return filter;
    };
  }

  private static MembershipFilter fixed(Setting setting, long seed, Stream<long[]> keys) {
    StaticFilter.Builder builder = StaticFilter.builder(setting.rate).seed(seed);
    keys.forEach(builder::addAll);
    return builder.build();
  }

  private record HitCount(long hits, double allowed) {
    boolean tooHigh() {
      return hits > allowed && Gamma.regularizedGammaP((double) hits, allowed) < SIGNIFICANCE;
    }

    @Override
    public String toString() {
      return (tooHigh() ? "**%d: too high**" : "%d").formatted(hits);
    }
  }

  private record Setting(long capacity, double rate) {
    long queries() {
      return rate < 0.001 ? 50_000_000 : Math.round(10_000 / rate);
    }

    double allowed() {
      return rate * queries();
    }

    /**
     * Even-numbered keys go in, and odd-numbered ones are asked for. Small filters are repeated.
     */
    HitCount measure(Maker maker, LongUnaryOperator population) {
      int filters = capacity < 1_000_000 ? 20 : 1;
      long[] keys = new long[RUN];
      boolean[] answers = new boolean[RUN];
      long hits = 0;
      for (int seed = 0; seed < filters; seed++) {
        Stream<long[]> present =
            LongStream.iterate(0, first -> first < capacity, first -> first + RUN)
                .mapToObj(
                    first ->
                        fill(
                            new long[(int) Math.min(RUN, capacity - first)],
                            population,
                            2 * first));
        MembershipFilter filter = maker.make(this, seed, present);
        for (long first = 0; first < queries() / filters; first += RUN) {
          hits += filter.mightContainEach(fill(keys, population, 2 * first + 1), answers);
        }
      }
      return new HitCount(hits, allowed());
    }

    private static long[] fill(long[] keys, LongUnaryOperator population, long first) {
      for (int i = 0; i < keys.length; i++) {
        keys[i] = population.applyAsLong(first + 2L * i);
      }
      return keys;
    }
  }
}
