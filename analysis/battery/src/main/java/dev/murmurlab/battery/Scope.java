package dev.murmurlab.battery;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The part of a profile that runs. An empty set of names means all. */
record Scope(Set<String> checks, Set<String> keySets, boolean untilFailure) {
  /** The trials in scope. There must be one, since a run of nothing would pass any hash. */
  List<Trial> select(List<Trial> trials) {
    List<Trial> named =
        trials.stream().filter(t -> keySets.isEmpty() || keySets.contains(t.keys())).toList();
    if (named.size() < keySets.size()) {
      throw new IllegalArgumentException(
          "key set '" + PoolPlan.USER + "' was asked for, but no keys were given");
    }
    List<Trial> selected = named.stream().filter(trial -> !wanted(trial).isEmpty()).toList();
    if (selected.isEmpty()) {
      throw new IllegalArgumentException(
          "none of the checks " + new TreeSet<>(checks) + " runs on " + new TreeSet<>(keySets));
    }
    return selected;
  }

  Set<Check> wanted(Trial trial) {
    return trial.checks().stream()
        .filter(check -> checks.isEmpty() || checks.contains(check.label()))
        .collect(Collectors.toUnmodifiableSet());
  }
}
