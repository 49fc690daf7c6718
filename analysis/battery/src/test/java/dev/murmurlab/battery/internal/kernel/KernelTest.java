package dev.murmurlab.battery.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KernelTest {
  @Property(seed = "1", tries = 40)
  void flipCountsEqualThePlainOnes(
      @ForAll long seed,
      @ForAll @IntRange(max = 4500) int count,
      @ForAll @IntRange(min = 8, max = 128) int width) {
    SplittableRandom random = new SplittableRandom(seed);
    long[][] differences = {random.longs(count + 3).toArray(), random.longs(count + 3).toArray()};
    FlipCounter counter = new FlipCounter(width);
    int[] counts = new int[counter.cells()];
    int[] singles = new int[counter.cells()];
    counter.addSingles(differences, count, singles);
    counter.addPairs(differences, count, counts);

    int[] plainSingles = PlainKernels.avalanche(differences, count, width);
    int[][] pairs = PlainKernels.independence(differences, count, width);
    int[] expected = new int[counts.length];
    for (int low = 0; low < width; low++) {
      assertThat(singles[counter.cell(low, low)]).isEqualTo(plainSingles[low]);
      for (int high = low; high < width; high++) {
        expected[counter.cell(low, high)] = low == high ? plainSingles[low] : pairs[low][high];
      }
    }
    assertThat(counts).isEqualTo(expected);
  }

  /** The mask makes values as a bad hash does: with stuck bits, long ties and large buckets. */
  @Property(seed = "2", tries = 150)
  void collisionsEqualThePlainOnes(
      @ForAll long seed,
      @ForAll long mask,
      @ForAll @IntRange(max = 50_000) int count,
      @ForAll @IntRange(min = 1, max = 64) int bits,
      @ForAll @IntRange(min = 1, max = 64) int anyFewest,
      @ForAll @IntRange(min = 8, max = 64) int anyWidth) {
    int width = Math.max(bits, anyWidth);
    int fewest = Math.min(bits, anyFewest);
    long[] values =
        new SplittableRandom(seed).longs(count).map(value -> (value & mask) << -width).toArray();
    long[] lowFirst = Arrays.stream(values).map(value -> value << (width - bits)).toArray();
    CollisionCounter counter = new CollisionCounter(count);
    assertThat(counter.countLow(values, count, fewest, width)[bits])
        .isEqualTo(PlainKernels.collisions(lowFirst, bits));
    assertThat(counter.countHigh(values, count, fewest)[bits])
        .isEqualTo(PlainKernels.collisions(values, bits));
    Set<Long> seen = new HashSet<>();
    long[] repeated =
        Arrays.stream(values).filter(value -> !seen.add(value)).distinct().sorted().toArray();
    assertThat(Arrays.stream(counter.repeated(count)).sorted().toArray()).isEqualTo(repeated);
  }

  @Example
  void bitsThatAreAlwaysSetDoNotOverflow() {
    long[] ones = new long[10_001];
    Arrays.fill(ones, -1);
    assertThat(BitCounter.count(ones, ones.length)).containsOnly(10_001);
  }

  @Example
  void sortsLargeInputsAsUnsigned() {
    for (long mask : new long[] {-1, 0xffffffffL, 0xfff00000000000ffL}) {
      long[] values = new SplittableRandom(3).longs(300_000).map(value -> value & mask).toArray();
      long[] sorted = new long[values.length];
      new RadixSort().sort(values, values.length, sorted);
      long[] expected =
          Arrays.stream(values)
              .map(value -> value ^ Long.MIN_VALUE)
              .sorted()
              .map(value -> value ^ Long.MIN_VALUE)
              .toArray();
      assertThat(Arrays.mismatch(sorted, expected)).isEqualTo(-1);
    }
  }
}
