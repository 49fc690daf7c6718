package dev.murmurlab.workbench.internal.compare;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;

import com.google.common.collect.Iterables;
import dev.murmurlab.battery.Comparison;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.CompareRun;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.selection.Screening;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.util.List;

/**
 * What a comparison found.
 *
 * @param contrasts one for each pair of hashes
 * @param trials how many pairs of trials they rest on, each with its own chance of a false alarm
 * @param unmatched the hashes that had no partner
 * @param variants the hashes that were judged for it
 */
public record Compared(
    List<Contrast> contrasts, int trials, List<String> unmatched, List<VariantResult> variants) {
  private static final int NAMED = 3;

  /** Judges and times two hashes, or two mixers, in one lab. */
  public static Compared hashes(
      Lab lab, Candidate a, Candidate b, TrialScope scope, Workload keys) {
    // An old and a new file of one variant have one name.
    List<Candidate> both =
        a.name().equals(b.name())
            ? List.of(a.named(a.name() + " (A)"), b.named(b.name() + " (B)"))
            : List.of(a, b);
    List<VariantResult> results = Screening.timed(lab, both, scope, keys);
    return new Compared(
        List.of(Contrasts.within(results.get(0), results.get(1))), 1, List.of(), results);
  }

  /** The run's results. */
  public CompareRun results(Provenance provenance) {
    return new CompareRun(
        provenance,
        conclusion(),
        contrasts,
        Math.min(1, trials * Comparison.FALSE_ALARM_RATE),
        unmatched,
        variants);
  }

  private String conclusion() {
    if (contrasts.size() == 1) {
      return sentence(contrasts.get(0));
    }
    List<String> changed =
        contrasts.stream()
            .filter(each -> each.error() != null || !each.differences().isEmpty())
            .sorted(comparing(Contrast::outcome, reverseOrder()))
            .map(Compared::sentence)
            .toList();
    return changed.isEmpty()
        ? "No hash is clearly worse or better than in the first run."
        : String.join(" ", Iterables.limit(changed, NAMED))
            + (changed.size() > NAMED ? " %d more changed.".formatted(changed.size() - NAMED) : "");
  }

  private static String sentence(Contrast contrast) {
    if (contrast.outcome() == Outcome.ERROR) {
      return "Nothing could be compared for " + contrast.error() + ".";
    }
    if (contrast.outcome() == Outcome.UNJUDGED) {
      return "Nothing could be compared.";
    }
    String than = contrast.a().equals(contrast.b()) ? "before" : contrast.a();
    return contrast.differences().isEmpty()
        ? "%s is not clearly worse or better than %s.".formatted(contrast.b(), than)
        : "Against %s, %s is %s.".formatted(than, contrast.b(), contrast.inWords(NAMED));
  }
}
