package dev.murmurlab.workbench.internal.results.subject;

import java.util.List;
import java.util.Map;

/** Invented trials. */
public final class Trials {
  private Trials() {}

  /** A trial with a verdict and nothing else. */
  public static Trial bare(String profile, long seed, Outcome verdict, StoredStrength strength) {
    return new Trial(
        profile, seed, verdict, null, null, "", whole(""), List.of(), null, strength, Map.of(),
        null, null, null);
  }

  public static Trial.Narrowing whole(String command) {
    return new Trial.Narrowing(List.of(), List.of(), null, command);
  }
}
