package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How much of a profile a trial runs.
 *
 * @param checks the checks; empty for all
 * @param keySets the key sets; empty for all
 * @param isFinding whether those are one finding of the whole profile, which keeps its strength
 * @param stopsEarly whether the first failure ends the trial
 * @param depth how often the profile's samples are doubled or, if negative, halved
 * @param budget the time in which the trials of one call climb from depth to depth; null for none
 * @param keyLength the one length of key that a hash is given; null for all
 */
public record TrialScope(
    List<String> checks,
    List<String> keySets,
    boolean isFinding,
    boolean stopsEarly,
    int depth,
    @Nullable Duration budget,
    @Nullable Integer keyLength)
    implements Serializable {
  /** Every finding. */
  public static final TrialScope WHOLE = new TrialScope(List.of(), List.of(), false);

  /** Enough for a verdict. */
  public static final TrialScope VERDICT = new TrialScope(List.of(), List.of(), true);

  /** A part of the profile as it is. */
  public TrialScope(List<String> checks, List<String> keySets, boolean stopsEarly) {
    this(checks, keySets, false, stopsEarly, 0, null, null);
  }

  /** One finding of the whole profile. */
  public static TrialScope ofFinding(String check, String keySet) {
    return new TrialScope(List.of(check), List.of(keySet), true, false, 0, null, null);
  }

  /** The same part, with its samples doubled so many times. */
  public TrialScope atDepth(int doublings) {
    return new TrialScope(checks, keySets, isFinding, stopsEarly, doublings, budget, keyLength);
  }

  /** The same part, at one depth after another for so long. */
  public TrialScope within(Duration time) {
    return new TrialScope(checks, keySets, isFinding, stopsEarly, depth, time, keyLength);
  }

  /** The same part, on keys of one length or, for null, of all. */
  public TrialScope onKeysOf(@Nullable Integer bytes) {
    return new TrialScope(checks, keySets, isFinding, stopsEarly, depth, budget, bytes);
  }

  /** The same part, ended by its first failure or not. */
  public TrialScope stoppingEarly(boolean stops) {
    return new TrialScope(checks, keySets, isFinding, stops, depth, budget, keyLength);
  }

  /** Whether some checks or key sets are left out. */
  public boolean isNarrowed() {
    return !checks.isEmpty() || !keySets.isEmpty();
  }

  /** The options that ask for this scope. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>();
    if (keyLength != null) {
      words.addAll(List.of("--key-length", keyLength.toString()));
    }
    if (stopsEarly) {
      words.add("--fail-fast");
    }
    if (isFinding) {
      words.addAll(List.of("--finding", checks.get(0) + ":" + keySets.get(0)));
    } else {
      checks.forEach(check -> words.addAll(List.of("--check", check)));
      keySets.forEach(keySet -> words.addAll(List.of("--key-set", keySet)));
    }
    if (budget != null) {
      String seconds =
          BigDecimal.valueOf(budget.toMillis(), 3).stripTrailingZeros().toPlainString();
      words.addAll(List.of("--budget", seconds + "s"));
    } else if (depth != 0) {
      words.addAll(List.of("--depth", Integer.toString(depth)));
    }
    return words;
  }

  /** Refuses a check, key set, depth or key length that the profile does not have. */
  public void requireKnownTo(Profile profile) {
    narrow(Battery.of(profile));
  }

  Battery narrow(Battery battery) {
    Battery narrowed =
        (isFinding
                ? battery.repeating(checks.get(0), keySets.get(0))
                : battery.only(Set.copyOf(checks), Set.copyOf(keySets)))
            .withDepth(depth);
    narrowed = budget == null ? narrowed : narrowed.withBudget(budget);
    narrowed = keyLength == null ? narrowed : narrowed.withKeyLength(keyLength);
    return stopsEarly ? narrowed.stoppingAtFirstFailure() : narrowed;
  }
}
