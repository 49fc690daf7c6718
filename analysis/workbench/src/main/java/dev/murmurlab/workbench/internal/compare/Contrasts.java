package dev.murmurlab.workbench.internal.compare;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.murmurlab.battery.Comparison;
import dev.murmurlab.battery.Comparison.Change;
import dev.murmurlab.battery.Comparison.Experiment;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Contrast.Difference;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers the experiments and the times of two hashes into a {@link Contrast}. */
public final class Contrasts {
  private final String a;
  private final String b;
  private final List<Difference> differences = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private int same;
  private @Nullable String error;

  /** Starts on the hashes of these names. */
  public Contrasts(String a, String b) {
    this.a = a;
    this.b = b;
  }

  /** How B stands to A, where one run judged and perhaps timed them both. */
  static Contrast within(VariantResult a, VariantResult b) {
    return new Contrasts(a.name(), b.name())
        .trials(a.screening(), b.screening())
        .times(a.timing(), b.timing())
        .done();
  }

  /** Adds every experiment of two trials of one setting. */
  public Contrasts trials(Trial ofA, Trial ofB) {
    if (ofA.error() != null || ofB.error() != null) {
      error = ofB.error() != null ? b + ": " + ofB.error() : a + ": " + ofA.error();
      return this;
    }
    Comparison comparison =
        ofA.seed() == ofB.seed()
            ? Comparison.of(ofA.findings(), ofB.findings())
            : Comparison.acrossSeeds(ofA.findings(), ofB.findings());
    comparison.with(Change.WORSE).forEach(each -> differences.add(difference(each, ofB)));
    comparison.with(Change.BETTER).forEach(each -> differences.add(difference(each, ofA)));
    same += comparison.with(Change.SAME).size();
    List<String> keySets =
        comparison.with(Change.INCOMPARABLE).stream().map(Experiment::keys).distinct().toList();
    if (!keySets.isEmpty()) {
      leaveOut(
          "Experiments on %s, which were not judged for both hashes."
              .formatted(String.join(", ", keySets)));
    }
    return this;
  }

  /** Adds two times from the same rounds. Less than the margin of a selection is no difference. */
  private Contrasts times(@Nullable Timing ofA, @Nullable Timing ofB) {
    if (ofA == null || ofB == null) {
      return this;
    }
    boolean clear =
        !ofA.overlaps(ofB)
            && Math.min(ofA.nanos(), ofB.nanos())
                <= (1 - Timing.MARGIN) * Math.max(ofA.nanos(), ofB.nanos());
    return time(
        ofA.lengthsInWords(),
        ofA,
        ofB,
        clear,
        ofB.nanos() > ofA.nanos(),
        time -> String.format(Locale.ROOT, "%.1f ns", time.nanos()));
  }

  /** Adds two times from different runs, by their ratios to the reference hash of each. */
  void ratios(String keys, Timing ofA, Timing ofB) {
    Timing.Ratio first = ofA.ratio();
    Timing.Ratio second = ofB.ratio();
    if (first == null || second == null || !first.reference().equals(second.reference())) {
      leaveOut("Speed, since the runs did not time the same reference hash.");
    } else {
      time(
          keys,
          ofA,
          ofB,
          !first.overlaps(second),
          second.value() > first.value(),
          time ->
              String.format(
                  Locale.ROOT,
                  "%.2f × the time of %s",
                  requireNonNull(time.ratio()).value(),
                  first.reference()));
    }
  }

  private Contrasts time(
      String keys,
      Timing ofA,
      Timing ofB,
      boolean clear,
      boolean slower,
      Function<Timing, String> words) {
    if (ofA.includesNativeCall() != ofB.includesNativeCall()) {
      leaveOut("Speed, since only one of the times includes a call to native code.");
    } else if (clear) {
      differences.add(
          new Difference(
              Contrast.SPEED, keys, slower, words.apply(ofA), words.apply(ofB), null, null));
    } else if (ofA.isTooWide() || ofB.isTooWide()) {
      leaveOut("Speed on " + keys + ", since the machine was too noisy to tell.");
    } else {
      same++;
    }
    return this;
  }

  void leaveOut(String what) {
    leftOut.add(what);
  }

  /** All that was added. */
  public Contrast done() {
    int worse = (int) differences.stream().filter(Difference::worse).count();
    List<Difference> worseFirst =
        differences.stream().sorted(comparing(each -> !each.worse())).toList();
    return new Contrast(
        a,
        b,
        worse,
        differences.size() - worse,
        same,
        worseFirst,
        leftOut.stream().distinct().toList(),
        error);
  }

  private static Difference difference(Experiment each, Trial ofTheWorse) {
    Finding first = requireNonNull(each.a());
    Finding second = requireNonNull(each.b());
    Finding fault = each.change() == Change.WORSE ? second : first;
    return new Difference(
        each.check(),
        each.keys(),
        each.change() == Change.WORSE,
        result(first),
        result(second),
        fault.witness(),
        ofTheWorse.repeat(fault));
  }

  private static String result(Finding finding) {
    return finding.verdict() == Verdict.FAIL ? finding.summary() : "passes";
  }
}
