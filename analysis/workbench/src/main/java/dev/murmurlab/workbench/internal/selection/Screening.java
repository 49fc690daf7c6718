package dev.murmurlab.workbench.internal.selection;

import com.google.common.collect.Streams;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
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
    String what = scope.isNarrowed() ? "the chosen part of the" : "the";
    String depth =
        scope.budget() != null
            ? ", as deep as the budget allowed"
            : scope.depth() != 0 ? " at depth " + scope.depth() : "";
    String conclusion =
        "%d of %d passed %s %s profile%s."
            .formatted(
                results.stream().filter(each -> each.verdict() == Outcome.PASS).count(),
                results.size(),
                what,
                Lab.nameOf(lab.profile()),
                depth);
    return new Standings(null, conclusion + lab.caveat(), List.of(), results);
  }

  static List<Entry> entries(Lab lab, List<Candidate> field, TrialScope scope) {
    return Streams.zip(field.stream(), lab.trials("Testing", field, scope).stream(), Entry::new)
        .toList();
  }
}
