package dev.murmurlab.workbench.internal.selection;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsLast;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.selection.Ranking.Contender;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The main job: screen every candidate, rank by time and soundness, and confirm the best on fresh
 * keys.
 */
public final class Selection {
  private static final Comparator<VariantResult> TABLE_ORDER =
      comparing(VariantResult::rank, nullsLast(naturalOrder()))
          .thenComparing(each -> each.timing() != null && each.timing().isOfMixer())
          .thenComparing(VariantResult::verdict)
          .thenComparing(VariantResult::timing, nullsLast(comparing(Timing::nanos)));

  private final Lab lab;
  private final Lab stronger;
  private final Criteria criteria;
  private final Soundness soundness;
  private final Map<String, List<Trial>> confirmations = new HashMap<>();
  private final Map<String, String> barred = new TreeMap<>();

  private Selection(Lab lab, Criteria criteria) {
    this.lab = lab;
    this.criteria = criteria;
    stronger =
        lab.fresh(lab.profile() == Profile.QUICK ? Profile.STANDARD : Profile.DEEP, "confirmation");
    soundness = new Soundness(lab);
  }

  /** Picks the winner of a field, if anybody qualifies and the times can be ranked. */
  public static Standings run(Lab lab, Criteria criteria, List<Candidate> field) {
    Stopwatch.Times times =
        Stopwatch.time(field, criteria.workload(lab.keys()), lab.progress().stage("Timing"));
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
    return decide(lab, criteria, entries, times.timings());
  }

  static Standings decide(
      Lab lab, Criteria criteria, List<Entry> entries, Map<String, Timing> timings) {
    return new Selection(lab, criteria).decide(entries, timings);
  }

  private Standings decide(List<Entry> entries, Map<String, Timing> timings) {
    if (criteria.pairCalls() != null) {
      soundness.seekPairs(
          entries.stream().filter(Entry::passed).map(Entry::candidate).toList(),
          criteria.callsToBreakATie());
    }
    List<Contender> left = new ArrayList<>(contenders(entries, timings));
    barUnsound(left);
    while (!left.isEmpty() && Ranking.blurred(left).isEmpty()) {
      seekDecidingPairs(left);
      if (!barUnsound(left)) {
        Contender best = Ranking.order(left, soundness).get(0);
        if (soundness.seekPairs(List.of(best.candidate()), criteria.callsForAWinner())) {
          continue;
        }
        if (confirm(best.candidate())) {
          break;
        }
        left.remove(best);
      }
    }
    List<Contender> blurred = left.isEmpty() ? List.of() : Ranking.blurred(left);
    List<Contender> ranked = blurred.isEmpty() ? Ranking.order(left, soundness) : List.of();
    List<String> names = ranked.stream().map(Contender::name).toList();

    List<VariantResult> results = new ArrayList<>();
    List<Contender> rivals = new ArrayList<>();
    for (Entry entry : entries) {
      String name = entry.candidate().name();
      Integer rank = names.contains(name) ? names.indexOf(name) + 1 : null;
      Timing timing = timings.get(name);
      VariantResult result =
          entry.result(timing, rank, confirmations.getOrDefault(name, List.of()));
      results.add(result);
      if (timing != null && result.verdict() == Outcome.PASS && result.role() != Role.CONTROL) {
        rivals.add(new Contender(entry.candidate(), timing));
      }
    }
    results.sort(TABLE_ORDER);
    boolean mixed = entries.stream().map(each -> each.candidate().isMixer()).distinct().count() > 1;
    int fallen = confirmations.size() - (ranked.isEmpty() ? 0 : 1);
    Conclusion conclusion =
        new Conclusion(
            ranked,
            rivals,
            soundness,
            fallen,
            List.copyOf(barred.keySet()),
            Lab.nameOf(lab.profile()),
            Lab.nameOf(stronger.profile()));
    return new Standings(
        names.isEmpty() ? null : names.get(0),
        (blurred.isEmpty() ? conclusion.text() : Conclusion.ofNoise(blurred.get(0), blurred.get(1)))
            + (mixed ? " Mixers are timed on words, and are not ranked against hashes." : "")
            + lab.caveat(entries.stream().map(Entry::candidate).toList()),
        conclusion.tied(),
        results,
        blurred.isEmpty() ? null : true,
        soundness.pairs(),
        barred);
  }

  /** Removes those that are known to break a requirement, and says whether there were any. */
  private boolean barUnsound(List<Contender> left) {
    for (Contender each : left) {
      criteria
          .objection(each.candidate(), soundness.pair(each.candidate()))
          .ifPresent(reason -> barred.put(each.name(), reason));
    }
    return left.removeIf(each -> barred.containsKey(each.name()));
  }

  /** A pair costs seconds or minutes, so it is sought only where it can change the winner. */
  private void seekDecidingPairs(List<Contender> left) {
    List<Candidate> level =
        Soundness.leastWeak(Ranking.front(left).stream().map(Contender::candidate).toList());
    if (level.size() > 1 && !Soundness.alwaysCollides(level.get(0))) {
      soundness.seekPairs(level, criteria.callsToBreakATie());
    }
  }

  private boolean confirm(Candidate best) {
    List<Trial> trial =
        stronger.trials("Confirming " + best.name(), List.of(best), TrialScope.VERDICT);
    confirmations.put(best.name(), trial);
    return trial.get(0).verdict() == Outcome.PASS;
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
      if (timing != null && entry.passed() && (allNative || !candidate.isNative())) {
        contenders.add(new Contender(candidate, timing));
      }
    }
    return contenders;
  }

  private static Trial failedWhileTimed(Lab lab, Candidate candidate, String error) {
    return lab.trial(candidate, TrialScope.WHOLE).failed(error + ", while it was being timed");
  }
}
