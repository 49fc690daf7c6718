package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparingDouble;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.selection.Ranking.Contender;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says who won a selection, why, and what it gives up.
 *
 * @param ranked those still standing, the confirmed winner first
 * @param rivals all that passed and were timed, but for the controls
 * @param fallen how many ranked higher and failed their confirmation
 * @param barred how many passed and broke a requirement
 * @param screen the name of the screening's profile
 * @param confirmation the name of the confirmation's profile
 */
record Conclusion(
    List<Contender> ranked,
    List<Contender> rivals,
    Soundness soundness,
    int fallen,
    List<String> barred,
    String screen,
    String confirmation) {
  List<String> tied() {
    return ties().map(Contender::name).toList();
  }

  private Stream<Contender> ties() {
    return ranked.stream().skip(1).filter(each -> each.ties(ranked.get(0)));
  }

  /** Why there is no winner, where these two tie only by the noise in their times. */
  static String ofNoise(Contender first, Contender second) {
    return ("This run cannot rank by speed, and names no winner: on %s, %s took %s and %s %s."
            + " Run it again when the machine is less busy.")
        .formatted(
            first.timing().lengthsInWords(),
            first.name(),
            interval(first),
            second.name(),
            interval(second));
  }

  private static String interval(Contender hash) {
    return Format.nanos(hash.timing().low()) + " to " + Format.nanos(hash.timing().high()) + " ns";
  }

  String text() {
    String unsound =
        barred.isEmpty()
            ? ""
            : barred.size() > 2
                ? " %d that passed are not sound enough.".formatted(barred.size())
                : " %s passed, but %s not sound enough."
                    .formatted(Format.list(barred), barred.size() == 1 ? "is" : "are");
    if (ranked.isEmpty()) {
      return fallen > 0
          ? "Nobody qualifies: %d passed the %s profile, but none passed %s on fresh keys.%s"
              .formatted(fallen, screen, confirmation, unsound)
          : !barred.isEmpty()
              ? "Nobody qualifies: no hash that can win and passed the %s profile is as sound as required."
                  .formatted(screen)
              : "Nobody qualifies: no hash that can win passed the %s profile.".formatted(screen);
    }
    Contender winner = ranked.get(0);
    return "%s wins at %s ns %s: it passed the %s profile, then %s on fresh keys, and %s."
            .formatted(
                winner.name(),
                Format.fixed(winner.timing().nanos(), 1),
                winner.candidate().isMixer()
                    ? "a word"
                    : "a key, on " + winner.timing().lengthsInWords(),
                screen,
                confirmation,
                why(winner))
        + (fallen == 0 ? "" : " %d that ranked higher failed %s.".formatted(fallen, confirmation))
        + unsound
        + concessions(winner);
  }

  private String why(Contender winner) {
    if (ranked.size() == 1) {
      return "no other candidate qualifies";
    }
    if (winner.isIncumbent()) {
      return "it stays because no challenger is clearly %.0f%% faster, or as fast and sounder"
          .formatted(100 * Timing.MARGIN);
    }
    List<Candidate> level = Ranking.front(ranked).stream().map(Contender::candidate).toList();
    if (level.size() == 1) {
      return tied().isEmpty()
          ? "no other %d-bit candidate that qualifies is as fast"
              .formatted(winner.candidate().width())
          : "it alone is clearly %.0f%% faster than the promoted hash"
              .formatted(100 * Timing.MARGIN);
    }
    if (Soundness.leastWeak(level).size() == 1) {
      return "of those that tie for fastest, it is the soundest by constructed weaknesses";
    }
    return soundness.soundest(level).size() == 1
        ? "of those that tie for fastest and in constructed weaknesses, it has the rarest worst pair"
        : "of those that tie for fastest and in soundness, it was entered first";
  }

  /** What the winner gives up and to whom, among those whose times compare with its own. */
  private String concessions(Contender winner) {
    List<Contender> others =
        rivals.stream()
            .filter(each -> !each.name().equals(winner.name()))
            .filter(each -> each.candidate().isNative() == winner.candidate().isNative())
            .filter(each -> each.candidate().isMixer() == winner.candidate().isMixer())
            .sorted(comparingDouble(each -> each.timing().nanos()))
            .toList();
    if (others.isEmpty()) {
      return "";
    }
    Optional<String> speed =
        others.stream()
            .filter(each -> each.timing().high() < winner.timing().low())
            .findFirst()
            .map(each -> "speed to %s, which takes %s".formatted(each.name(), time(each, winner)));
    List<Contender> sounder =
        others.stream()
            .filter(each -> soundness.advantage(each.candidate(), winner.candidate()).isPresent())
            .toList();
    List<Candidate> soundest =
        soundness.soundest(sounder.stream().map(Contender::candidate).toList());
    Optional<String> safety =
        sounder.stream()
            .filter(each -> soundest.contains(each.candidate()))
            .findFirst()
            .map(
                each ->
                    "soundness to %s, which has %s and takes %s"
                        .formatted(
                            each.name(),
                            soundness.advantage(each.candidate(), winner.candidate()).orElseThrow(),
                            time(each, winner)));
    List<String> parts = Stream.concat(speed.stream(), safety.stream()).toList();
    return parts.isEmpty()
        ? " It gives up nothing: no other that passed is known to be faster or sounder."
        : " It gives up " + String.join(", and ", parts) + ".";
  }

  private static String time(Contender other, Contender winner) {
    double ratio = other.timing().nanos() / winner.timing().nanos();
    return other.timing().overlaps(winner.timing())
        ? "about the same time"
        : Math.round(100 * Math.abs(ratio - 1)) + (ratio < 1 ? "% less time" : "% more time");
  }
}
