package dev.murmurlab.workbench.internal.search.race;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.race.Race.Finish;
import dev.murmurlab.workbench.internal.selection.Screening;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a search's best mixers by their strength on fresh keys.
 *
 * @param start the mixer that the search began with, which has a place among them
 */
record StrengthFinal(Space space, @Nullable Mixer start, DepthClimb climb, Lab lab) {
  Finish judge(List<ScoredPoint> finalists) {
    Map<String, ScoredPoint> members = new LinkedHashMap<>();
    finalists.forEach(each -> members.put(candidate(each).name(), each));
    if (start != null) {
      members.putIfAbsent(Candidate.of(start).name(), new MixerLocator(space, start).member());
    }
    if (members.isEmpty()) {
      return Finish.empty("the space gave no valid mixer");
    }
    List<VariantResult> ranked = measure(members.values().stream().map(this::candidate).toList());
    VariantResult best = ranked.get(0);
    List<String> tied =
        ranked.stream()
            .skip(1)
            .filter(each -> strength(each).log2() > strength(best).log2() - StoredStrength.NOISE)
            .map(VariantResult::name)
            .toList();
    return new Finish(
        new Standings(best.name(), conclusion(ranked, tied.size()), tied, ranked),
        List.of(),
        List.of(),
        members.get(best.name()));
  }

  /** Each mixer's first trial that fails, or else its deepest, with the strongest first. */
  private List<VariantResult> measure(List<Candidate> field) {
    Lab fresh =
        new Lab(
            Profile.QUICK,
            lab.freshSeed("confirmation"),
            null,
            null,
            lab.workers(),
            lab.progress());
    return climb
        .run(
            field,
            (open, depth) -> Screening.run(fresh, open, TrialScope.WHOLE.atDepth(depth)).variants(),
            each -> strength(each).atLeast())
        .stream()
        .sorted(comparing(StrengthFinal::strength, reverseOrder()))
        .toList();
  }

  private String conclusion(List<VariantResult> ranked, int tied) {
    VariantResult best = ranked.get(0);
    String text =
        "%s wins, with the finalists' highest strength on fresh keys: %s."
            .formatted(best.name(), strength(best).text());
    if (tied > 0) {
      text +=
          " It is tied with %d %s, since a gap of less than %.0f is noise."
              .formatted(tied, tied == 1 ? "other" : "others", StoredStrength.NOISE);
    }
    if (strength(best).atLeast()) {
      text +=
          " Nothing failed at depth %d, and a larger --depth looks further."
              .formatted(climb.deepest());
    }
    for (VariantResult each : ranked) {
      if (start != null && each.name().equals(Candidate.of(start).name())) {
        text +=
            each.name().equals(best.name())
                ? " It is where the search started."
                : " The search started from %s, whose strength is %s."
                    .formatted(each.name(), strength(each).text());
      }
    }
    return text;
  }

  private Candidate candidate(ScoredPoint member) {
    return Candidate.of(space.mixerAt(Longs.toArray(member.point())));
  }

  private static StoredStrength strength(VariantResult mixer) {
    return requireNonNull(mixer.strength(), "a mixer cannot throw, so it is always judged");
  }
}
