package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Orders the candidates that passed. It sees times and soundness, and never p-values. */
final class Ranking {

  private static final Comparator<Contender> FASTEST =
      comparing(Contender::hasOtherWidth)
          .thenComparing(comparingDouble(each -> each.timing().nanos()));

  /** Equals keep the order of the field, which in a search is that of their estimated costs. */
  private static final Comparator<Contender> LAST_RESORT = comparing(each -> !each.isIncumbent());

  private Ranking() {}

  /** A candidate that passed, with its time. */
  record Contender(Candidate candidate, Timing timing) {
    String name() {
      return candidate.name();
    }

    boolean isIncumbent() {
      return candidate.role() == Role.INCUMBENT;
    }

    /** Only a 64-bit hash can be promoted, so any other ranks behind those. */
    boolean hasOtherWidth() {
      return candidate.width() != Long.SIZE;
    }

    boolean ties(Contender other) {
      return hasOtherWidth() == other.hasOtherWidth() && timing.overlaps(other.timing);
    }

    boolean unseats(Contender incumbent) {
      return !hasOtherWidth()
          && !ties(incumbent)
          && timing.nanos() <= incumbent.timing.nanos() * (1 - Timing.MARGIN);
    }
  }

  /** The contenders, best first. */
  static List<Contender> order(List<Contender> contenders, Soundness soundness) {
    List<Contender> left = new ArrayList<>(contenders);
    List<Contender> ranked = new ArrayList<>();
    while (!left.isEmpty()) {
      List<Contender> front = front(left);
      List<Candidate> soundest =
          soundness.soundest(front.stream().map(Contender::candidate).toList());
      Contender next =
          front.stream()
              .filter(each -> soundest.contains(each.candidate()))
              .min(LAST_RESORT)
              .orElseThrow();
      left.remove(next);
      ranked.add(next);
    }
    return ranked;
  }

  /** Those among whom speed does not decide the first place. */
  static List<Contender> front(List<Contender> contenders) {
    for (Contender incumbent : contenders) {
      if (incumbent.isIncumbent()) {
        List<Contender> faster =
            contenders.stream().filter(each -> each.unseats(incumbent)).toList();
        return faster.isEmpty()
            ? contenders.stream()
                .filter(each -> each.ties(incumbent) || FASTEST.compare(each, incumbent) < 0)
                .toList()
            : front(faster);
      }
    }
    Contender fastest = Collections.min(contenders, FASTEST);
    return contenders.stream().filter(fastest::ties).toList();
  }

  /** Two, one of them in front, that tie only because a time is too uncertain; or nobody. */
  static List<Contender> blurred(List<Contender> contenders) {
    for (Contender first : front(contenders)) {
      for (Contender other : contenders) {
        if (!other.equals(first)
            && first.ties(other)
            && (first.timing.isTooWide() || other.timing.isTooWide())) {
          return List.of(first, other);
        }
      }
    }
    return List.of();
  }
}
