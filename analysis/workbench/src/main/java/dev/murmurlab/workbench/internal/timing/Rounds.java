package dev.murmurlab.workbench.internal.timing;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The passes of several lanes, round by round. The machine's pace drifts, and slows all lanes of a
 * round alike, so each pass is corrected for the pace of its round.
 *
 * @param <L> a lane
 */
final class Rounds<L> {
  private static final double NORMAL_99 = 2.576;

  private final List<Map<L, Double>> rounds = new ArrayList<>();
  private final Map<L, Double> usual = new HashMap<>();

  /** A median, with its distribution-free 99% interval from the order statistics. */
  record Median(double value, double low, double high) {
    static Median of(double[] values) {
      double[] sorted = Arrays.stream(values).sorted().toArray();
      int middle = (sorted.length - 1) / 2;
      int reach = Math.min(middle, (int) Math.ceil(NORMAL_99 * Math.sqrt(sorted.length) / 2));
      return new Median(
          Quantiles.median().compute(sorted),
          sorted[middle - reach],
          sorted[sorted.length - 1 - middle + reach]);
    }

    Median widened(double share) {
      return new Median(value, low * (1 - share), high * (1 + share));
    }
  }

  /** Adds a round, with the nanoseconds of each lane that ran in it. */
  void add(Map<L, Double> round) {
    rounds.add(round);
    usual.clear();
  }

  int count() {
    return rounds.size();
  }

  /**
   * A lane's time. Its interval rests on the others' pace alone, so that none vouches for itself.
   */
  Median time(L lane) {
    double nanos = corrected(lane, /* withOwnPace= */ true).value();
    Median spread = corrected(lane, /* withOwnPace= */ false);
    return new Median(
        nanos, nanos * spread.low() / spread.value(), nanos * spread.high() / spread.value());
  }

  /** A lane's time over that of another, which ran in all its rounds. */
  Median ratio(L lane, L reference) {
    return Median.of(
        roundsOf(lane).stream()
            .mapToDouble(round -> at(round, lane) / at(round, reference))
            .toArray());
  }

  private Median corrected(L lane, boolean withOwnPace) {
    return Median.of(
        roundsOf(lane).stream()
            .mapToDouble(
                round -> {
                  double[] paces =
                      round.keySet().stream()
                          .filter(each -> withOwnPace || !each.equals(lane))
                          .mapToDouble(each -> at(round, each) / usual(each))
                          .toArray();
                  return at(round, lane)
                      / (paces.length == 0 ? 1 : Quantiles.median().computeInPlace(paces));
                })
            .toArray());
  }

  private double usual(L lane) {
    return usual.computeIfAbsent(
        lane,
        unused ->
            Quantiles.median()
                .compute(roundsOf(lane).stream().map(round -> at(round, lane)).toList()));
  }

  private List<Map<L, Double>> roundsOf(L lane) {
    return rounds.stream().filter(round -> round.containsKey(lane)).toList();
  }

  private double at(Map<L, Double> round, L lane) {
    return Objects.requireNonNull(round.get(lane));
  }
}
