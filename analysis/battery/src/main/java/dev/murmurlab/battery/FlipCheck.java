package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.kernel.FlipCounter;
import dev.murmurlab.battery.internal.keys.FlipBases;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Avalanche and independence: when one input bit flips, each output bit should flip half the time,
 * and so should exactly one of each pair of output bits.
 *
 * <p>The first stage counts every cell and only names suspects. The second counts each suspect
 * again on fresh inputs, and is all that is judged: an exact binomial test, corrected for a few
 * suspects and not for a few hundred thousand cells.
 *
 * @param suspects how many cells of each check go on to the second stage
 */
record FlipCheck(String keys, List<Screen> screens, int suspects) implements Trial {
  private static final int RETEST_FACTOR = 4;
  private static final int FEWEST_RETESTS = 2048;

  /** Input bits to flip in the first {@code samples} of some inputs. */
  record Screen(FlipBases bases, List<Integer> bits, int samples) {}

  @Override
  public Set<Check> checks() {
    return Set.of(Check.AVALANCHE, Check.INDEPENDENCE);
  }

  @Override
  public double cost() {
    return screens.stream()
        .mapToDouble(s -> (s.bits().size() + 1.0) * s.samples() * (20 + s.bases().length() / 5.0))
        .sum();
  }

  @Override
  public Result run(TestedHash hash, Set<Check> wanted) {
    FlipSampler sampler = new FlipSampler(hash.hash());
    Map<Check, List<FlipCounts.Cell>> worst = new EnumMap<>(Check.class);
    wanted.forEach(check -> worst.put(check, new ArrayList<>()));
    FlipCounter counter = new FlipCounter(hash.width());
    for (Screen screen : screens) {
      FlipCounts counts = new FlipCounts(screen, wanted, sampler, counter);
      worst.forEach((check, cells) -> keepWorst(cells, counts.worstCells(check)));
    }
    List<Measurement> measurements = new ArrayList<>();
    Map<Check, Figures.HeatMap> pictures = new EnumMap<>(Check.class);
    worst.forEach(
        (check, cells) -> {
          Worst retested = new Worst(check, "the hash takes no seed, so there is none to flip");
          for (FlipCounts.Cell cell : cells) {
            if (retested.offer(retest(check, cell, sampler))) {
              pictures.put(check, cell.picture());
            }
          }
          measurements.add(retested.measurement());
        });
    return new Result(measurements, pictures);
  }

  private void keepWorst(List<FlipCounts.Cell> kept, List<FlipCounts.Cell> more) {
    kept.addAll(more);
    kept.sort(Comparator.comparingDouble(cell -> -cell.deviations()));
    kept.subList(Math.min(suspects, kept.size()), kept.size()).clear();
  }

  private Measurement retest(Check check, FlipCounts.Cell cell, FlipSampler sampler) {
    FlipBases bases = cell.screen().bases();
    int used =
        screens.stream()
            .filter(screen -> screen.bases().equals(bases))
            .mapToInt(Screen::samples)
            .max()
            .orElseThrow();
    int wish = Math.max(FEWEST_RETESTS, RETEST_FACTOR * cell.screen().samples());
    int samples = Math.min(wish, bases.capacity() - used);
    long outputs = (1L << cell.low()) | (1L << cell.high());
    long[] odd = {0};
    sampler.sample(
        bases,
        List.of(cell.inputBit()),
        used,
        samples,
        (row, differences, count) -> odd[0] += countOdd(differences, count, outputs));
    return describe(check, cell, odd[0], samples);
  }

  private static int countOdd(long[] differences, int count, long outputs) {
    int odd = 0;
    for (int i = 0; i < count; i++) {
      odd += Long.bitCount(differences[i] & outputs) & 1;
    }
    return odd;
  }

  private static Measurement describe(Check check, FlipCounts.Cell cell, long odd, int samples) {
    FlipBases bases = cell.screen().bases();
    boolean single = check == Check.AVALANCHE;
    double share = (double) odd / samples;
    String input = bases.describe(cell.inputBit());
    String output =
        single
            ? "output bit " + cell.low()
            : "exactly one of output bits " + cell.low() + " and " + cell.high();
    String under = bases.ofSeed() ? "" : Words.format(" under seed 0x%x", bases.seeding().seed());
    return new Measurement(
        check,
        (bases.ofSeed() ? "seed" : "key") + " flips, " + bases.length() + "-byte keys",
        samples,
        share,
        0.5,
        Math.abs(2 * share - 1),
        Tails.fairCoin(odd, samples),
        Words.format(
            "flipping %s flips %s %.2f%% of the time, against 50%%", input, output, 100 * share),
        single ? "an output bit is biased" : "output bits are correlated",
        () ->
            Words.format(
                "%s%s flipped %s in %,d of %,d tries", input, under, output, odd, samples));
  }
}
