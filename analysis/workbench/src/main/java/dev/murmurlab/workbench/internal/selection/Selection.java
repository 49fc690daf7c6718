package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.selection.Ranking.Contender;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The main job: screen every candidate, rank by time, and confirm the best on fresh keys. */
public final class Selection {
  private static final Comparator<VariantResult> TABLE_ORDER =
      comparing(VariantResult::rank, nullsLast(naturalOrder()))
          .thenComparing(each -> each.timing() != null && each.timing().isOfMixer())
          .thenComparing(VariantResult::verdict)
          .thenComparing(VariantResult::timing, nullsLast(comparing(Timing::nanos)));

  private Selection() {}

  /** Picks the winner of a field, if anybody qualifies. */
  public static Standings run(Lab lab, List<Candidate> field) {
    // Timing comes first. The promoted hash and the peers are loaded only once, and after the JIT
    // has shaped them for the battery's long keys they are up to 15% slower on short ones.
    Stopwatch.Times times =
        Stopwatch.time(field, Workload.of(null, lab.keys()), lab.progress().stage("Timing"));
    List<Candidate> timed =
        field.stream().filter(each -> times.timings().containsKey(each.name())).toList();
    List<Entry> entries = new ArrayList<>(Screening.entries(lab, timed, TrialScope.WHOLE));
    entries.stream()
        .filter(Entry::threw)
        .forEach(entry -> times.timings().remove(entry.candidate().name()));
    for (Candidate candidate : field) {
      String error = times.errors().get(candidate.name());
      if (error != null) {
        entries.add(new Entry(candidate, failedWhileTimed(lab, candidate, error)));
      }
    }
    return decide(lab, entries, times.timings());
  }

  static Standings decide(Lab lab, List<Entry> entries, Map<String, Timing> timings) {
    Map<String, List<Trial>> confirmations = new HashMap<>();
    List<Contender> contenders = contenders(entries, timings);
    Lab stronger =
        lab.fresh(lab.profile() == Profile.QUICK ? Profile.STANDARD : Profile.DEEP, "confirmation");
    List<Contender> ranked = Ranking.order(contenders);
    int fallen = 0;
    while (!ranked.isEmpty()) {
      Contender best = ranked.get(0);
      List<Trial> trial =
          stronger.trials(
              "Confirming " + best.name(), List.of(best.candidate()), TrialScope.VERDICT);
      confirmations.put(best.name(), trial);
      if (trial.get(0).verdict() == Outcome.PASS) {
        break;
      }
      fallen++;
      ranked = Ranking.order(ranked.subList(1, ranked.size()));
    }

    List<String> names = ranked.stream().map(Contender::name).toList();
    List<VariantResult> results = new ArrayList<>();
    for (Entry entry : entries) {
      String name = entry.candidate().name();
      Integer rank = names.contains(name) ? names.indexOf(name) + 1 : null;
      results.add(
          entry.result(timings.get(name), rank, confirmations.getOrDefault(name, List.of())));
    }
    results.sort(TABLE_ORDER);
    boolean mixed = entries.stream().map(each -> each.candidate().isMixer()).distinct().count() > 1;
    Conclusion conclusion =
        new Conclusion(ranked, fallen, Lab.nameOf(lab.profile()), Lab.nameOf(stronger.profile()));
    return new Standings(
        names.isEmpty() ? null : names.get(0),
        conclusion.text()
            + (mixed ? " Mixers are timed on words, and are not ranked against hashes." : "")
            + lab.caveat(entries.stream().map(Entry::candidate).toList()),
        conclusion.tied(),
        results);
  }

  /**
   * Those that passed and can win. Native hashes can, but only where no Java hash could, and mixers
   * only in a field without hashes.
   */
  private static List<Contender> contenders(List<Entry> entries, Map<String, Timing> timings) {
    boolean onlyMixers = entries.stream().allMatch(each -> each.candidate().isMixer());
    List<Entry> eligible =
        entries.stream()
            .filter(each -> each.candidate().role().canWin())
            .filter(each -> onlyMixers || !each.candidate().isMixer())
            .toList();
    boolean allNative =
        eligible.stream().allMatch(each -> each.candidate().isNative() || each.threw());
    List<Contender> contenders = new ArrayList<>();
    for (Entry entry : eligible) {
      Candidate candidate = entry.candidate();
      Timing timing = timings.get(candidate.name());
      if (timing != null
          && entry.screening().verdict() == Outcome.PASS
          && (allNative || !candidate.isNative())) {
        contenders.add(new Contender(candidate, timing));
      }
    }
    return contenders;
  }

  private static Trial failedWhileTimed(Lab lab, Candidate candidate, String error) {
    return lab.trial(candidate, TrialScope.WHOLE).failed(error + ", while it was being timed");
  }
}
