package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.run.FaultSizes;
import dev.murmurlab.battery.internal.words.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whether hash B is better or worse than hash A, experiment by experiment. An experiment is one
 * check on one key set, or for the sanity check one rule, so a fault that both share hides no
 * other.
 *
 * <p>The two runs must have one profile, depth, hash seed and key length, and the same keys of the
 * user's. Immutable.
 *
 * <pre>{@code
 * Comparison change = Comparison.of(battery.run(old).findings(), battery.run(mine).findings());
 * change.with(Comparison.Change.WORSE).forEach(each -> System.out.println(each.summary()));
 * }</pre>
 */
public final class Comparison {
  /**
   * How often, at most, two runs of one hash under different battery seeds differ in any
   * experiment, as measured over hashes that fail. Two runs that pass never differ.
   */
  public static final double FALSE_ALARM_RATE = 0.01;

  private final FaultSizes sizes;
  private final List<Experiment> experiments;

  private Comparison(List<Experiment> matched, FaultSizes sizes) {
    this.sizes = sizes;
    experiments = marked(marked(matched, Change.WORSE), Change.BETTER);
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

  /** Compares the findings of a run of A with those of a run of B under the same battery seed. */
  public static Comparison of(List<Finding> a, List<Finding> b) {
    return new Comparison(matched(a, b), FaultSizes.SAME_DRAWS);
  }

  /** The same for runs under different battery seeds, where more can be luck and so less counts. */
  public static Comparison acrossSeeds(List<Finding> a, List<Finding> b) {
    return new Comparison(matched(a, b), FaultSizes.OTHER_DRAWS);
  }

  /** Every experiment of either run, in the order in which they ran. */
  public List<Experiment> experiments() {
    return experiments;
  }

  /** The experiments with one kind of change. The better and the worse come clearest first. */
  public List<Experiment> with(Change change) {
    return experiments.stream()
        .filter(each -> each.change() == change)
        .sorted(Comparator.comparingDouble(each -> -excess(each, change)))
        .toList();
  }

  /** Pairs the findings, and says only whether each pair can be compared. */
  private static List<Experiment> matched(List<Finding> a, List<Finding> b) {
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
    return experiments;
  }

  private static Map<Name, List<Finding>> byName(List<Finding> findings) {
    return findings.stream()
        .collect(
            Collectors.groupingBy(
                each -> new Name(each.check(), each.keys()),
                LinkedHashMap::new,
                Collectors.toList()));
  }

  private record Name(String check, String keys) {
    Experiment with(@Nullable Finding a, @Nullable Finding b) {
      boolean judged =
          a != null
              && b != null
              && a.verdict() != Verdict.UNJUDGED
              && b.verdict() != Verdict.UNJUDGED;
      return new Experiment(check, keys, judged ? Change.SAME : Change.INCOMPARABLE, a, b);
    }
  }

  /** Gives the change to the experiments that show it. */
  private List<Experiment> marked(List<Experiment> all, Change change) {
    long keySets =
        all.stream()
            .filter(each -> excess(each, change) > 1)
            .map(Experiment::keys)
            .distinct()
            .count();
    boolean otherPasses =
        all.stream()
            .map(change == Change.WORSE ? Experiment::a : Experiment::b)
            .noneMatch(each -> each != null && each.verdict() == Verdict.FAIL);
    return all.stream()
        .map(
            each ->
                excess(each, change) > sizes.needed(each.check(), keySets, otherPasses)
                    ? new Experiment(each.check(), each.keys(), change, each.a(), each.b())
                    : each)
        .toList();
  }

  private double excess(Experiment each, Change change) {
    Finding a = each.a();
    Finding b = each.b();
    if (a == null || b == null || each.change() == Change.INCOMPARABLE) {
      return 0;
    }
    return switch (change) {
      case WORSE -> sizes.excess(b, a);
      case BETTER -> sizes.excess(a, b);
      case SAME, INCOMPARABLE -> 0;
    };
  }
}
