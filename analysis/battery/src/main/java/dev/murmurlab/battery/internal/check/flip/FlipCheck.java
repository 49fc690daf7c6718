package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Avalanche and independence: when one input bit flips, each output bit should flip half the time,
 * and so should exactly one of each pair of output bits.
 *
 * <p>The first stage counts every cell and only names suspects. The second counts those again on
 * fresh inputs, and picks the one that is then furthest from half. The third counts that one on yet
 * other inputs, and is all that is judged: one exact binomial test, with nothing to correct for.
 *
 * @param suspects how many cells of each check go on to the second stage
 */
public record FlipCheck(String keys, List<Screen> screens, int suspects) implements KeySetTrial {
  private static final int RETEST_FACTOR = 4;

  /** The third stage has so many flips, however few the first had. */
  public static final int FEWEST_RETESTS = 2048;

  /**
   * Input bits to flip {@code samples} times each, in the first of some inputs.
   *
   * @param byBytes whether the bits are whole bytes of the key, each of which takes all its values.
   *     That gives four flips for each call of the hash, which are too many to count pairs in
   */
  public record Screen(FlipBases bases, List<Integer> bits, int samples, boolean byBytes) {
    /** Flips each bit once in each input. */
    public Screen(FlipBases bases, List<Integer> bits, int samples) {
      this(bases, bits, samples, false);
    }

    double cost() {
      return byBytes
          ? (double) bits.size() * samples * (3 + bases.length() / 20.0)
          : (bits.size() + 1.0) * samples * (24 + bases.length() / 5.0);
    }
  }

  @Override
  public Set<Check> checks() {
    return screens.stream().anyMatch(Screen::byBytes)
        ? Set.of(Check.AVALANCHE)
        : Set.of(Check.AVALANCHE, Check.INDEPENDENCE);
  }

  /** All 128 bits at once, so that each bit of one half is paired with each of the other. */
  @Override
  public List<HashLane> lanes() {
    return List.of(HashLane.WHOLE);
  }

  @Override
  public long samples() {
    return screens.stream()
        .mapToLong(screen -> (long) screen.bits().size() * screen.samples())
        .sum();
  }

  @Override
  public double cost() {
    return screens.stream().mapToDouble(Screen::cost).sum();
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    FlipSampler sampler = new FlipSampler(hash);
    Map<Check, List<FlipCounts.Cell>> worst = new EnumMap<>(Check.class);
    wanted.forEach(check -> worst.put(check, new ArrayList<>()));
    Map<Check, DoubleSummaryStatistics> certain = new EnumMap<>(Check.class);
    FlipCounter counter = new FlipCounter(hash.width());
    for (Screen screen : screens) {
      FlipCounts counts = new FlipCounts(screen, wanted, sampler, counter);
      worst.forEach(
          (check, cells) -> {
            List<FlipCounts.Cell> ofRows = counts.worstCells(check);
            DoubleSummaryStatistics bits =
                certain.computeIfAbsent(check, unused -> new DoubleSummaryStatistics());
            ofRows.forEach(cell -> bits.accept(cell.certainBits()));
            keepWorst(cells, ofRows);
          });
    }
    List<Measurement> measurements = new ArrayList<>();

    worst.forEach(
        (check, cells) ->
            measurements.add(
                cells.isEmpty()
                    ? Measurement.impossible(check, Observation.Unsuited.NO_SEED_TO_FLIP)
                    : retest(
                        check,
                        likeliest(cells, sampler),
                        Objects.requireNonNull(certain.get(check)).getAverage(),
                        sampler)));
    return measurements;
  }

  private void keepWorst(List<FlipCounts.Cell> kept, List<FlipCounts.Cell> more) {
    kept.addAll(more);
    kept.sort(Comparator.comparingDouble(cell -> -cell.deviations()));
    kept.subList(Math.min(suspects, kept.size()), kept.size()).clear();
  }

  private FlipCounts.Cell likeliest(List<FlipCounts.Cell> cells, FlipSampler sampler) {
    FlipCounts.Cell likeliest = cells.get(0);
    double furthest = -1;
    for (int i = 0; suspects > 1 && i < cells.size(); i++) {
      FlipCounts.Cell cell = cells.get(i);
      int more = secondStage(cell);
      long odd = cell.odd() + count(cell, used(cell), more, sampler);
      double samples = (double) cell.screen().samples() + more;
      double deviations = Math.abs(2.0 * odd - samples) / Math.sqrt(samples);
      if (deviations > furthest) {
        furthest = deviations;
        likeliest = cell;
      }
    }
    return likeliest;
  }

  /** How many of a cell's inputs the first stage has seen, for any bit. */
  private int used(FlipCounts.Cell cell) {
    return screens.stream()
        .filter(screen -> screen.bases().equals(cell.screen().bases()))
        .mapToInt(Screen::samples)
        .max()
        .orElseThrow();
  }

  private int secondStage(FlipCounts.Cell cell) {
    return Math.min(
        cell.screen().samples(),
        (cell.screen().bases().capacity() - used(cell)) / (RETEST_FACTOR + 1));
  }

  private Measurement retest(
      Check check, FlipCounts.Cell cell, double certainBits, FlipSampler sampler) {
    FlipBases bases = cell.screen().bases();
    // No second stage, of this cell or of another, has counted more inputs than the first.
    int first =
        used(cell) + Math.min(used(cell), (bases.capacity() - used(cell)) / (RETEST_FACTOR + 1));
    int wish = Math.max(FEWEST_RETESTS, RETEST_FACTOR * cell.screen().samples());
    int samples = Math.min(wish, bases.capacity() - first);
    long odd = count(cell, first, samples, sampler);
    double share = (double) odd / samples;
    return new Measurement(
        check,
        samples,
        share,
        0.5,
        Math.abs(2 * share - 1),
        Tails.fairCoin(odd, samples),
        new Observation.Flips(
            bases,
            first,
            cell.inputBit(),
            cell.low(),
            cell.high(),
            odd,
            cell.screen().samples(),
            certainBits),
        cell.picture());
  }

  private static long count(FlipCounts.Cell cell, int first, int samples, FlipSampler sampler) {
    long[] odd = {0};
    sampler.sample(
        cell.screen().bases(),
        List.of(cell.inputBit()),
        first,
        samples,
        (row, differences, count) ->
            odd[0] += countOdd(differences, count, cell.low(), cell.high()));
    return odd[0];
  }

  private static int countOdd(long[][] differences, int count, int low, int high) {
    long[] lows = differences[low / Long.SIZE];
    long[] highs = differences[high / Long.SIZE];
    long paired = low == high ? 0 : 1;
    int odd = 0;
    for (int i = 0; i < count; i++) {
      odd += (int) (((lows[i] >>> low) & 1) ^ ((highs[i] >>> high) & paired));
    }
    return odd;
  }
}
