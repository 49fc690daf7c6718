package dev.murmurlab.filter.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Compares the tuned cells with a plain twin, written from docs/filter-format.md. */
class CellsTest {
  @Provide
  Arbitrary<Shape> shapes() {
    Arbitrary<PrimeGrid> grids = Arbitraries.integers().between(1, 400).map(PrimeGrid::atLeast);
    return Arbitraries.oneOf(
        Combinators.combine(grids, Arbitraries.of(4, 8, 12, 16)).as(BlockedShape::new),
        Combinators.combine(grids, Arbitraries.integers().between(1, 64)).as(ScatteredShape::new));
  }

  @Property(seed = "3", tries = 150)
  void everyPathAgreesWithThePlainTwin(
      @ForAll("shapes") Shape shape,
      @ForAll boolean singleWriter,
      @ForAll @IntRange(max = Cells.BATCH) int count,
      @ForAll long seed) {
    long[] hashes = new SplittableRandom(seed).longs(2L * count).toArray();
    Cells single = Cells.allocate(shape, singleWriter);
    BitSet twin = new BitSet();
    for (int i = 0; i < count; i++) {
      long hash = hashes[i];
      int[] bits = plainBits(shape, hash);
      assertThat(IntStream.range(0, shape.probes()).map(p -> (int) shape.bit(hash, p)).toArray())
          .isEqualTo(bits);
      assertThat(single.add(hash)).isEqualTo(!Arrays.stream(bits).allMatch(twin::get));
      Arrays.stream(bits).forEach(twin::set);
    }
    Cells batched = Cells.allocate(shape, singleWriter);
    batched.addAll(Arrays.copyOf(hashes, Cells.SCRATCH_WORDS), count);
    assertThat(BitSet.valueOf(single.words.buffer())).isEqualTo(twin);
    assertThat(BitSet.valueOf(batched.words.buffer())).isEqualTo(twin);
    assertThat(single.bitsSet()).isEqualTo(twin.cardinality());

    // Half of these were added.
    long[] asked = Arrays.copyOfRange(hashes, count / 2, count / 2 + Cells.SCRATCH_WORDS);
    boolean[] answers = new boolean[count + 1];
    Arrays.fill(answers, true);
    int found = single.containsEach(asked.clone(), count, answers, 1);
    for (int i = 0; i < count; i++) {
      boolean expected = Arrays.stream(plainBits(shape, asked[i])).allMatch(twin::get);
      assertThat(single.contains(asked[i])).isEqualTo(expected);
      assertThat(answers[i + 1]).isEqualTo(expected);
      found -= expected ? 1 : 0;
    }
    assertThat(found).isZero();
  }

  private static int[] plainBits(Shape shape, long hash) {
    int[] bits = new int[shape.probes()];
    if (shape instanceof ScatteredShape) {
      long value = hash;
      for (int probe = 0; probe < bits.length; probe++, value = next(value)) {
        int cell = probe == 0 ? cell(shape, value) : scaled(shape, value);
        bits[probe] = 64 * cell + slice(value, probe == 0 ? 58 : 26, 6);
      }
      return bits;
    }
    int lanes = bits.length / 4;
    long[] draws = new SplittableRandom(hash).longs(4).toArray();
    int[] wordBit = {62, 63, 40, 41};
    int[] maskBit = {42, 52, 20, 30};
    for (int probe = 0; probe < bits.length; probe++) {
      int pair = probe / lanes;
      int lane = probe % lanes;
      int width = 64 / lanes;
      int inLane =
          switch (lanes) {
            case 1 -> slice(hash, maskBit[pair], 6);
            case 2 -> slice(hash, maskBit[pair] + 5 * lane, 5);
            default -> slice(draws[pair], 48 - 16 * lane, 16) * width / 65536;
          };
      int word = 8 * cell(shape, hash) + 2 * pair + slice(hash, wordBit[pair], 1);
      bits[probe] = 64 * word + lane * width + inLane;
    }
    return bits;
  }

  private static int cell(Shape shape, long value) {
    return (int) Long.remainderUnsigned(value, shape.grid().cells());
  }

  private static int scaled(Shape shape, long value) {
    BigInteger cells = BigInteger.valueOf(shape.grid().cells());
    return BigInteger.valueOf(value >>> 1).multiply(cells).shiftRight(63).intValueExact();
  }

  private static int slice(long value, int lowest, int count) {
    return (int) (value >>> lowest) & ((1 << count) - 1);
  }

  private static long next(long value) {
    return (value << 32 | value >>> 32) * 0xd1342543de82ef95L + 0x9e3779b97f4a7c15L;
  }
}
