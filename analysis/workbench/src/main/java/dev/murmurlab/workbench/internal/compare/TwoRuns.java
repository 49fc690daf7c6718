package dev.murmurlab.workbench.internal.compare;

import com.google.common.collect.Sets;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares each hash of one stored run with itself in another, as far as the runs allow. */
public final class TwoRuns {
  private final RunResults a;
  private final RunResults b;
  private int trials;

  private TwoRuns(RunResults a, RunResults b) {
    this.a = a;
    this.b = b;
  }

  /**
   * Matches hashes by name, or whatever their names if each run has only one. Runs that judged
   * under different conditions are refused.
   */
  public static Compared compare(Path first, Path second) throws IOException {
    return new TwoRuns(read(first), read(second)).compare();
  }

  private static RunResults read(Path folder) throws IOException {
    RunResults run = RunFolder.read(folder);
    InputException.require(
        !names(run).isEmpty(),
        "%s holds no hash's findings or times; compare takes runs of test, select, search and speed",
        folder);
    return run;
  }

  private Compared compare() {
    Set<String> ofA = names(a);
    Set<String> ofB = names(b);
    if (ofA.size() == 1 && ofB.size() == 1) {
      Contrast only = contrast(ofA.iterator().next(), ofB.iterator().next());
      return new Compared(List.of(only), trials, List.of(), List.of());
    }
    List<Contrast> contrasts =
        Sets.intersection(ofB, ofA).stream().map(name -> contrast(name, name)).toList();
    InputException.require(!contrasts.isEmpty(), "the runs have no hash of the same name");
    return new Compared(
        contrasts, trials, List.copyOf(Sets.symmetricDifference(ofA, ofB)), List.of());
  }

  private Contrast contrast(String nameInA, String nameInB) {
    Contrasts found = new Contrasts(nameInA, nameInB);
    VariantResult first = judged(a, nameInA);
    VariantResult second = judged(b, nameInB);
    if (first != null && second != null) {
      requireAlike("hash seeds", a.provenance().hashSeed(), b.provenance().hashSeed());
      requireAlike("settings", first.screening().setting(), second.screening().setting());
      InputException.require(
          first.isMixer() == second.isMixer(),
          "only one of %s and %s is a mixer",
          nameInA,
          nameInB);
      for (Trial ofB : second.trials()) {
        first.trials().stream()
            .filter(ofA -> ofA.setting().equals(ofB.setting()))
            .findFirst()
            .ifPresent(ofA -> addTrials(found, ofA, ofB));
      }
    } else if (first != null || second != null) {
      found.leaveOut("The battery, which only one of the runs used.");
    }
    addTimes(found, a.times().row(nameInA), b.times().row(nameInB));
    return found.done();
  }

  private void addTrials(Contrasts found, Trial ofA, Trial ofB) {
    trials++;
    if (haveTheSameKeys()) {
      found.trials(ofA, ofB);
    } else {
      found.leaveOut("Your own keys, which are not known to be the same in both runs.");
      found.trials(withoutUsersKeys(ofA), withoutUsersKeys(ofB));
    }
  }

  private void addTimes(Contrasts found, Map<String, Timing> ofA, Map<String, Timing> ofB) {
    Environment first = a.provenance().environment();
    Environment second = b.provenance().environment();
    if (ofA.isEmpty() || ofB.isEmpty()) {
      found.leaveOut("Speed, which needs two runs of select, search or speed.");
    } else if (first.processor() == null || !first.processor().equals(second.processor())) {
      found.leaveOut("Speed, since the processor is not known to be the same in both runs.");
    } else if (!first.java().equals(second.java())) {
      found.leaveOut(
          "Speed, since the runs were on %s and %s.".formatted(first.java(), second.java()));
    } else {
      for (String keys : Sets.union(ofA.keySet(), ofB.keySet())) {
        Timing before = ofA.get(keys);
        Timing after = ofB.get(keys);
        if (before == null
            || after == null
            || (Lengths.OF_KEYS.equals(after.lengths()) && !haveTheSameKeys())) {
          found.leaveOut("Speed on lengths that are not known to be the same in both runs.");
        } else {
          found.ratios(keys, before, after);
        }
      }
    }
  }

  private boolean haveTheSameKeys() {
    KeyFileSummary first = a.provenance().keys();
    KeyFileSummary second = b.provenance().keys();
    return (first == null || second == null)
        ? first == null && second == null
        : first.digest() != null && first.digest().equals(second.digest());
  }

  private static Trial withoutUsersKeys(Trial trial) {
    return trial.keeping(
        trial.findings().stream().filter(each -> !each.keys().equals("user")).toList());
  }

  private static void requireAlike(String what, @Nullable Object first, @Nullable Object second) {
    InputException.require(
        Objects.equals(first, second),
        "the runs have different %s (%s; %s), and their findings cannot be compared; run one of them again as the other ran",
        what,
        Objects.toString(first, "all"),
        Objects.toString(second, "all"));
  }

  private static Set<String> names(RunResults run) {
    Set<String> names =
        new LinkedHashSet<>(run.variants().stream().map(VariantResult::name).toList());
    names.addAll(run.times().rowKeySet());
    return names;
  }

  private static @Nullable VariantResult judged(RunResults run, String name) {
    return run.variants().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElse(null);
  }
}
