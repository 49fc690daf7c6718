package dev.murmurlab.workbench.internal.selection;

import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.selection.Ranking.Contender;
import java.util.List;
import java.util.Locale;

/**
 * Says who won a selection, and why.
 *
 * @param ranked those still standing, the confirmed winner first
 * @param fallen how many ranked higher and failed their confirmation
 * @param screen the name of the screening's profile
 * @param confirmation the name of the confirmation's profile
 */
record Conclusion(List<Contender> ranked, int fallen, String screen, String confirmation) {
  List<String> tied() {
    return ranked.stream()
        .skip(1)
        .filter(each -> each.ties(ranked.get(0)))
        .map(Contender::name)
        .toList();
  }

  String text() {
    if (ranked.isEmpty()) {
      return fallen == 0
          ? "Nobody qualifies: no hash that can win passed the %s profile.".formatted(screen)
          : "Nobody qualifies: %d passed the %s profile, but none passed %s on fresh keys."
              .formatted(fallen, screen, confirmation);
    }
    Contender winner = ranked.get(0);
    String text =
        String.format(
            Locale.ROOT,
            "%s wins at %.1f ns a %s: it passed the %s profile, then %s on fresh keys, and %s.",
            winner.name(),
            winner.timing().nanos(),
            winner.candidate().isMixer() ? "word" : "key",
            screen,
            confirmation,
            why(winner));
    return fallen == 0
        ? text
        : text + " %d that ranked higher failed %s.".formatted(fallen, confirmation);
  }

  private String why(Contender winner) {
    if (winner.isIncumbent()) {
      return "it stays because no sound challenger is both %.0f%% faster and clear of a tie"
          .formatted(100 * Timing.MARGIN);
    }
    if (ranked.size() == 1) {
      return "no other candidate qualifies";
    }
    if (tied().isEmpty()) {
      return "no other %d-bit candidate that qualifies is as fast"
          .formatted(winner.candidate().width());
    }
    boolean byCollision =
        winner.hasNoKnownCollision()
            && ranked.stream()
                .skip(1)
                .filter(winner::ties)
                .noneMatch(Contender::hasNoKnownCollision);
    return byCollision
        ? "of those that tie for fastest, it is the only one in which we looked for a seed-independent collision and found none"
        : "it comes first by the tie rule (no seed-independent collision found, then the name)";
  }
}
