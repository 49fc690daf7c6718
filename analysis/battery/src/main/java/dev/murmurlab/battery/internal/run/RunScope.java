package dev.murmurlab.battery.internal.run;

import dev.murmurlab.battery.RefusedRunException;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.internal.check.Check;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The part of a profile that runs. An empty set of names means all.
 *
 * @param asInWhole whether strengths keep the scale of the whole profile
 */
public record RunScope(
    Set<String> checks, Set<String> keySets, boolean untilFailure, boolean asInWhole) {
  /** The trials in scope. There must be one, since a run of nothing would pass any hash. */
  List<KeySetTrial> select(List<KeySetTrial> trials, TestedHash hash) {
    List<KeySetTrial> named =
        trials.stream().filter(t -> keySets.isEmpty() || keySets.contains(t.keys())).toList();
    if (hash.isMixer() && named.isEmpty()) {
      throw new RefusedRunException(
          "a mixer has none of the key sets "
              + new TreeSet<>(keySets)
              + "; its own are "
              + trials.stream().map(KeySetTrial::keys).collect(Collectors.joining(", ")));
    }
    if (!hash.isMixer()
        && keySets.contains(TrialPlan.USER)
        && named.stream().noneMatch(t -> t.keys().equals(TrialPlan.USER))) {
      throw new RefusedRunException(
          "key set '" + TrialPlan.USER + "' was asked for, but no keys were given");
    }
    if (named.isEmpty()) {
      throw new RefusedRunException(
          "this run has no key set "
              + String.join(" or ", new TreeSet<>(keySets))
              + ": it lacks a mixer's, those for another key length, and those that vary the seed if its seed is fixed");
    }
    List<KeySetTrial> selected = named.stream().filter(trial -> !wanted(trial).isEmpty()).toList();
    if (selected.isEmpty()) {
      throw new RefusedRunException(
          "none of the checks "
              + new TreeSet<>(checks)
              + " runs on "
              + (keySets.isEmpty() ? "a mixer" : new TreeSet<>(keySets)));
    }
    return selected;
  }

  Set<Check> wanted(KeySetTrial trial) {
    return trial.checks().stream()
        .filter(check -> checks.isEmpty() || checks.contains(check.label()))
        .collect(Collectors.toUnmodifiableSet());
  }
}
