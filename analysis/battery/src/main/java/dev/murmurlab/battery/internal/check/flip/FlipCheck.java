package dev.murmurlab.battery.internal.check.flip;

import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.HashLane;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.WorstMeasurement;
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
public record FlipCheck(String keys, List<Screen> screens, int suspects) implements KeySetTrial {
  private static final int RETEST_FACTOR = 4;
  private static final int FEWEST_RETESTS = 2048;

  /** Input bits to flip in the first {@code samples} of some inputs. */
  public record Screen(FlipBases bases, List<Integer> bits, int samples) {}

  @Override
  public Set<Check> checks() {
    return Set.of(Check.AVALANCHE, Check.INDEPENDENCE);
  }

  /** All 128 bits at once, so that each bit of one half is paired with each of the other. */
  @Override
  public List<HashLane> lanes() {
    return List.of(HashLane.WHOLE);
  }

  @Override
  public double cost() {
    return screens.stream()
        .mapToDouble(s -> (s.bits().size() + 1.0) * s.samples() * (20 + s.bases().length() / 5.0))
        .sum();
  }

  @Override
  public List<Measurement> run(GuardedHash hash, Set<Check> wanted) {
    FlipSampler sampler = new FlipSampler(hash);
    Map<Check, List<FlipCounts.Cell>> worst = new EnumMap<>(Check.class);
    wanted.forEach(check -> worst.put(check, new ArrayList<>()));
    FlipCounter counter = new FlipCounter(hash.width());
    for (Screen screen : screens) {
      FlipCounts counts = new FlipCounts(screen, wanted, sampler, counter);
      worst.forEach((check, cells) -> keepWorst(cells, counts.worstCells(check)));
    }
    List<Measurement> measurements = new ArrayList<>();

    worst.forEach(
        (check, cells) -> {
          WorstMeasurement retested =
              new WorstMeasurement(check, Observation.Unsuited.NO_SEED_TO_FLIP);
          for (FlipCounts.Cell cell : cells) {
            Measurement measured = retest(check, cell, sampler);
            retested.offer(measured.log10p(), () -> measured.drawnAs(cell.picture()));
          }
          measurements.add(retested.measurement());
        });
    return measurements;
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

    long[] odd = {0};
    sampler.sample(
        bases,
        List.of(cell.inputBit()),
        used,
        samples,
        (row, differences, count) ->
            odd[0] += countOdd(differences, count, cell.low(), cell.high()));
    double share = (double) odd[0] / samples;
    return new Measurement(
        check,
        samples,
        share,
        0.5,
        Math.abs(2 * share - 1),
        Tails.fairCoin(odd[0], samples),
        new Observation.Flips(bases, cell.inputBit(), cell.low(), cell.high(), odd[0]));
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
