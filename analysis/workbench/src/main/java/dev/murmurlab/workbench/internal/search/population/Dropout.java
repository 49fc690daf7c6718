package dev.murmurlab.workbench.internal.search.population;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A candidate that failed a round, and how strong it looked there. A round stops at its first
 * failure and has key sets of its own, so this strength only compares with those of the same round.
 *
 * @param round the round that it failed, from 0
 * @param member the point, with its cost as the score
 * @param strength log₂ of the samples that showed its fault
 */
public record Dropout(int round, ScoredPoint member, double strength) {
  /** How many of a round's dropouts go into the final. */
  private static final int MEASURED_AGAIN = 5;

  /** Takes this one into a list that holds each round's frontier, unless it is beaten there. */
  public void join(List<Dropout> frontiers) {
    if (frontiers.stream().noneMatch(each -> each.covers(this))) {
      frontiers.removeIf(this::covers);
      frontiers.add(this);
    }
  }

  private boolean covers(Dropout other) {
    return round == other.round
        && member.score() <= other.member.score()
        && strength >= other.strength;
  }

  /** A few of each round's frontier that cost less than {@code limit}, well apart in strength. */
  public static List<Dropout> spread(List<Dropout> frontiers, double limit) {
    List<Dropout> cheap =
        frontiers.stream()
            .filter(each -> each.member.score() < limit)
            .sorted(comparingDouble(each -> each.member.score()))
            .toList();
    return cheap.stream()
        .map(Dropout::round)
        .distinct()
        .flatMap(round -> thin(cheap.stream().filter(each -> each.round == round).toList()))
        .toList();
  }

  /** Two seeds agree on a strength only to within 1, so no smaller gain is worth more cycles. */
  private static Stream<Dropout> thin(List<Dropout> cheapestFirst) {
    for (int gain = 1; ; gain++) {
      List<Dropout> kept = new ArrayList<>();
      for (Dropout each : cheapestFirst) {
        if (kept.isEmpty() || each.strength >= kept.get(kept.size() - 1).strength + gain) {
          kept.add(each);
        }
      }
      if (kept.size() <= MEASURED_AGAIN) {
        return kept.stream();
      }
    }
  }
}
