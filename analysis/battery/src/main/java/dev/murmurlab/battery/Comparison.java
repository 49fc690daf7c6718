package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.run.FaultSizes;
import dev.murmurlab.battery.internal.words.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether hash B is better or worse than hash A, experiment by experiment. An experiment is one
 * check on one key set, or for the sanity check one rule, so a fault that both share hides no
 * other.
 *
 * <p>The two runs must have one profile, depth, hash seed and key length, and the same keys of the
 * user's. Their battery seeds may differ. Immutable.
 *
 * <pre>{@code
 * Comparison change = Comparison.of(battery.run(old).findings(), battery.run(mine).findings());
 * change.with(Comparison.Change.WORSE).forEach(each -> System.out.println(each.summary()));
 * }</pre>
 */
public final class Comparison {
  /**
   * How often, at most, two runs of one hash differ in any experiment. It is measured on hashes
   * that fail. Two that pass never differ.
   */
  public static final double FALSE_ALARM_RATE = 0.01;

  private final List<Experiment> experiments;

  private Comparison(List<Experiment> experiments) {
    this.experiments = List.copyOf(experiments);
  }

  /** How B stands to A in one experiment. */
  public enum Change {
    /** B fails, and A's fault is clearly smaller or absent. */
    WORSE,
    /** A fails, and B's fault is clearly smaller or absent. */
    BETTER,
    /** They differ no more than two runs of one hash may, even if only one of them fails. */
    SAME,
    /** One of the runs lacks the experiment, or could not judge it. */
    INCOMPARABLE
  }

  /**
   * One experiment on both hashes.
   *
   * @param check the check
   * @param keys the key set's name
   * @param change how B stands to A
   * @param a A's finding; null if its run has none
   * @param b B's finding; null if its run has none
   */
  public record Experiment(
      String check, String keys, Change change, @Nullable Finding a, @Nullable Finding b) {
    /** The experiment and both of its results in plain words. */
    public String summary() {
      return check + " on " + keys + ": A " + result(a) + "; B " + result(b);
    }

    private static String result(@Nullable Finding finding) {
      if (finding == null) {
        return "did not run it";
      }
      return switch (finding.verdict()) {
        case PASS -> "passes";
        case FAIL ->
            Phrases.format(
                "fails with an effect of %.2g (%s)", finding.effect(), finding.summary());
        case UNJUDGED -> "was not judged (" + finding.summary() + ")";
      };
    }
  }

  /** Compares the findings of one run of A with those of one run of B. */
  public static Comparison of(List<Finding> a, List<Finding> b) {
    Map<Name, List<Finding>> ofA = byName(a);
    Map<Name, List<Finding>> ofB = byName(b);
    Set<Name> names = new LinkedHashSet<>(ofA.keySet());
    names.addAll(ofB.keySet());
    List<Experiment> experiments = new ArrayList<>();
    for (Name name : names) {
      List<Finding> first = ofA.getOrDefault(name, List.of());
      List<Finding> second = ofB.getOrDefault(name, List.of());
      // The sanity check's rules come in one order, so only whole lists of them can be matched.
      if (first.size() == second.size()) {
        for (int i = 0; i < first.size(); i++) {
          experiments.add(name.with(first.get(i), second.get(i)));
        }
      } else {
        first.forEach(finding -> experiments.add(name.with(finding, null)));
        second.forEach(finding -> experiments.add(name.with(null, finding)));
      }
    }
    return new Comparison(experiments);
  }

  /** Every experiment of either run, in the order in which they ran. */
  public List<Experiment> experiments() {
    return experiments;
  }

  /** The experiments with one kind of change. The better and the worse come clearest first. */
  public List<Experiment> with(Change change) {
    return experiments.stream()
        .filter(each -> each.change() == change)
        .sorted(Comparator.comparingDouble(each -> -clearness(each)))
        .toList();
  }

  private static double clearness(Experiment each) {
    return switch (each.change()) {
      case WORSE ->
          FaultSizes.excess(Objects.requireNonNull(each.b()), Objects.requireNonNull(each.a()));
      case BETTER ->
          FaultSizes.excess(Objects.requireNonNull(each.a()), Objects.requireNonNull(each.b()));
      case SAME, INCOMPARABLE -> 0;
    };
  }

  private static Map<Name, List<Finding>> byName(List<Finding> findings) {
    Map<Name, List<Finding>> named = new LinkedHashMap<>();
    for (Finding finding : findings) {
      named
          .computeIfAbsent(new Name(finding.check(), finding.keys()), unused -> new ArrayList<>())
          .add(finding);
    }
    return named;
  }

  private record Name(String check, String keys) {
    Experiment with(@Nullable Finding a, @Nullable Finding b) {
      return new Experiment(check, keys, change(a, b), a, b);
    }
  }

  private static Change change(@Nullable Finding a, @Nullable Finding b) {
    if (a == null
        || b == null
        || a.verdict() == Verdict.UNJUDGED
        || b.verdict() == Verdict.UNJUDGED) {
      return Change.INCOMPARABLE;
    }
    if (FaultSizes.excess(b, a) > 1) {
      return Change.WORSE;
    }
    return FaultSizes.excess(a, b) > 1 ? Change.BETTER : Change.SAME;
  }
}
