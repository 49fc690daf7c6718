package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Orders the candidates that passed. It sees times and never p-values. */
final class Ranking {

  private static final Comparator<Contender> FASTEST =
      comparing(Contender::hasOtherWidth)
          .thenComparing(comparingDouble(each -> each.timing().nanos()));
  private static final Comparator<Contender> TIE_BREAK =
      comparing((Contender each) -> !each.hasNoKnownCollision()).thenComparing(Contender::name);

  private Ranking() {}

  /** A candidate that passed and can win. */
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

    boolean hasNoKnownCollision() {
      Definition definition = candidate.definition();
      return definition != null && definition.seedIndependentCollision().isEmpty();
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
  static List<Contender> order(List<Contender> contenders) {
    List<Contender> left = new ArrayList<>(contenders);
    List<Contender> ranked = new ArrayList<>();
    while (!left.isEmpty()) {
      Contender next = best(left);
      left.remove(next);
      ranked.add(next);
    }
    return ranked;
  }

  private static Contender best(List<Contender> contenders) {
    for (Contender incumbent : contenders) {
      if (incumbent.isIncumbent()) {
        List<Contender> faster =
            contenders.stream().filter(each -> each.unseats(incumbent)).toList();
        return faster.isEmpty() ? incumbent : best(faster);
      }
    }
    Contender fastest = Collections.min(contenders, FASTEST);
    return contenders.stream().filter(fastest::ties).min(TIE_BREAK).orElseThrow();
  }
}
