package dev.murmurlab.workbench.internal.selection;

import com.google.common.collect.Streams;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.timing.Stopwatch;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.Iterator;
import java.util.List;

/** Runs the battery on a field of candidates, and ranks nobody. */
public final class Screening {
  private Screening() {}

  /** Each candidate's findings, in the field's order. */
  public static Standings run(Lab lab, List<Candidate> field, TrialScope scope) {
    List<VariantResult> results =
        entries(lab, field, scope).stream()
            .map(entry -> entry.result(null, null, List.of()))
            .toList();
    List<Trial> passes =
        results.stream()
            .map(VariantResult::screening)
            .filter(each -> each.verdict() == Outcome.PASS)
            .toList();
    String conclusion =
        "%d of %d passed %s %s."
            .formatted(
                passes.size(),
                results.size(),
                scope.isNarrowed() ? "the chosen part of the" : "the",
                setting(Lab.nameOf(lab.profile()) + " profile", scope, passes));
    return new Standings(null, conclusion + lab.caveat(field), List.of(), results);
  }

  /** Under a budget each pass has a depth of its own, and the lowest holds for them all. */
  private static String setting(String profile, TrialScope scope, List<Trial> passes) {
    String keys = Trial.onKeysOf(scope.keyLength());
    if (scope.budget() == null) {
      return Trial.setting(profile, scope.depth()) + keys;
    }
    List<Integer> depths = passes.stream().map(Trial::doublings).distinct().sorted().toList();
    return Trial.setting(profile, depths.isEmpty() ? 0 : depths.get(0))
        + (depths.size() > 1 ? " or more" : "")
        + keys
        + ", as deep as the budget allowed";
  }

  /** Each candidate's findings and its time, in the field's order. */
  public static List<VariantResult> timed(
      Lab lab, List<Candidate> field, TrialScope scope, Workload keys) {
    Stopwatch.Times times = Stopwatch.time(field, keys, lab.progress().stage("Timing"));
    List<Candidate> sound =
        field.stream().filter(each -> !times.errors().containsKey(each.name())).toList();
    Iterator<Entry> screened = entries(lab, sound, scope).iterator();
    return field.stream()
        .map(
            each ->
                sound.contains(each)
                    ? screened.next()
                    : new Entry(
                        each,
                        lab.trial(each, scope)
                            .failed(
                                times.errors().get(each.name()) + ", while it was being timed")))
        .map(
            entry ->
                entry.result(
                    entry.threw() ? null : times.timings().get(entry.candidate().name()),
                    null,
                    List.of()))
        .toList();
  }

  static List<Entry> entries(Lab lab, List<Candidate> field, TrialScope scope) {
    List<Entry> entries =
        Streams.zip(field.stream(), lab.trials("Testing", field, scope).stream(), Entry::new)
            .toList();
    return scope.stopsEarly() || scope.budget() != null
        ? entries
        : Counterparts.addTo(entries, lab, scope);
  }
}
