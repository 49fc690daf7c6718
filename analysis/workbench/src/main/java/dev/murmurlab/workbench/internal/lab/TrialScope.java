package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How much of a profile a trial runs.
 *
 * @param checks the checks; empty for all
 * @param keySets the key sets; empty for all
 * @param stopsEarly whether the first failure ends the trial
 */
public record TrialScope(List<String> checks, List<String> keySets, boolean stopsEarly)
    implements Serializable {
  /** Every finding. */
  public static final TrialScope WHOLE = new TrialScope(List.of(), List.of(), false);

  /** Enough for a verdict. */
  public static final TrialScope VERDICT = new TrialScope(List.of(), List.of(), true);

  /** The options that ask for these checks and key sets. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>();
    checks.forEach(check -> words.addAll(List.of("--check", check)));
    keySets.forEach(keySet -> words.addAll(List.of("--key-set", keySet)));
    return words;
  }

  /** Refuses a check or key set that the profile does not have. */
  public void requireKnownTo(Profile profile) {
    narrow(Battery.of(profile));
  }

  Battery narrow(Battery battery) {
    Battery narrowed = battery.only(Set.copyOf(checks), Set.copyOf(keySets));
    return stopsEarly ? narrowed.stoppingAtFirstFailure() : narrowed;
  }
}
