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
import dev.murmurlab.workbench.internal.search.population.Evolution;
import dev.murmurlab.workbench.internal.search.population.NarrowEvolution;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import dev.murmurlab.workbench.internal.search.population.SpacePoints;
import dev.murmurlab.workbench.internal.selection.Screening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Mixers by strength. Each runs the quick profile at its lowest depth, and on four times the
 * samples for as long as it passes, so the time goes to the strong ones.
 *
 * @param start where the search began, which has a place in the final
 * @param deepest the depth at which a mixer that still passes is left with a lower bound
 */
public record StrengthRace(Space space, @Nullable Mixer start, int deepest, Lab lab)
    implements Race<Mixer> {
  private static final int SHALLOWEST = -4;
  private static final int DEPTHS_A_STEP = 2;
  private static final long PATIENCE = 4_000;

  /** Two seeds agree on a strength to within this. */
  private static final double NOISE = 1;

  @Override
  public Mixer at(List<Long> point) {
    return space.mixerAt(Longs.toArray(point));
  }

  @Override
  public String identity(Mixer mixer) {
    return mixer.toString();
  }

  @Override
  public String scoreName() {
    return "strength";
  }

  @Override
  public boolean negatesScores() {
    return true;
  }

  @Override
  public List<String> rounds() {
    return List.of("strength");
  }

  @Override
  public List<RoundScore> run(int round, List<Entrant<Mixer>> entrants, double best) {
    List<RoundScore> scores = new ArrayList<>(Collections.nCopies(entrants.size(), RoundScore.OUT));
    List<Integer> open = IntStream.range(0, entrants.size()).boxed().toList();
    for (int depth : depthsFrom(SHALLOWEST)) {
      List<StoredStrength> found =
          lab.workers()
              .run(open.stream().map(i -> job(entrants.get(i), depth)).toList(), done -> {});
      List<Integer> passing = new ArrayList<>();
      for (int i = 0; i < open.size(); i++) {
        double score = -found.get(i).log2();
        scores.set(open.get(i), new RoundScore(score < entrants.get(open.get(i)).bar(), score));
        if (found.get(i).atLeast()) {
          passing.add(open.get(i));
        }
      }
      open = passing;
      if (open.isEmpty()) {
        break;
      }
    }
    return scores;
  }

  /** Each mixer has keys of its own, so that the search cannot fit itself to one sample. */
  private StrengthJob job(Entrant<Mixer> entrant, int depth) {
    String notation = entrant.candidate().toString();
    return new StrengthJob(notation, depth, lab.freshSeed("race " + notation), -entrant.bar());
  }

  private List<Integer> depthsFrom(int first) {
    List<Integer> depths = new ArrayList<>();
    for (int depth = first; depth < deepest; depth += DEPTHS_A_STEP) {
      depths.add(depth);
    }
    depths.add(deepest);
    return depths;
  }

  @Override
  public Evolution evolution(SpacePoints points) {
    return new NarrowEvolution(points, PATIENCE);
  }

  @Override
  public Finish finish(Finalists finalists) {
    Map<String, ScoredPoint> members = new LinkedHashMap<>();
    finalists.best().forEach(each -> members.put(candidate(each).name(), each));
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
            .filter(each -> strength(each).log2() > strength(best).log2() - NOISE)
            .map(VariantResult::name)
            .toList();
    return new Finish(
        new Standings(best.name(), conclusion(ranked), tied, ranked),
        List.of(),
        List.of(),
        members.get(best.name()));
  }

  /** Each mixer's first trial that fails, or else its deepest, with the strongest first. */
  private List<VariantResult> measure(List<Candidate> field) {
    Lab fresh =
        new Lab(Profile.QUICK, lab.freshSeed("confirmation"), null, lab.workers(), lab.progress());
    Map<String, VariantResult> results = new LinkedHashMap<>();
    List<Candidate> open = field;
    for (int depth : depthsFrom(0)) {
      if (!open.isEmpty()) {
        Screening.run(fresh, open, TrialScope.WHOLE.atDepth(depth))
            .variants()
            .forEach(each -> results.put(each.name(), each));
        open =
            open.stream()
                .filter(each -> strength(requireNonNull(results.get(each.name()))).atLeast())
                .toList();
      }
    }
    return results.values().stream()
        .sorted(comparing(StrengthRace::strength, reverseOrder()))
        .toList();
  }

  private String conclusion(List<VariantResult> ranked) {
    VariantResult best = ranked.get(0);
    String text =
        "%s wins, with the finalists' highest strength on fresh keys: %s."
            .formatted(best.name(), strength(best).text());
    if (strength(best).atLeast()) {
      text += " Nothing failed at depth %d, and a larger --depth looks further.".formatted(deepest);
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
    return Candidate.of(at(member.point()));
  }

  private static StoredStrength strength(VariantResult mixer) {
    return requireNonNull(mixer.strength(), "a mixer cannot throw, so it is always judged");
  }
}
