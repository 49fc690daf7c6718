package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose a part of a profile, and its depth. */
public final class ScopeOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--check",
      paramLabel = "CHECK",
      description =
          "Only this check: sanity, distribution, avalanche, independence, collisions or filter. May be repeated.")
  private List<String> checks = new ArrayList<>();

  @Option(
      names = "--key-set",
      paramLabel = "NAME",
      description = "Only this key set. May be repeated.")
  private List<String> keySets = new ArrayList<>();

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Double the profile's samples N times or, if N is negative, halve them.")
  private @Nullable Integer depth;

  /** The part that was asked for. A name or a depth that the profile does not have is refused. */
  public TrialScope scope(Profile profile, int defaultDepth) {
    TrialScope scope =
        new TrialScope(List.copyOf(checks), List.copyOf(keySets), false)
            .atDepth(depth == null ? defaultDepth : depth);
    scope.requireKnownTo(profile);
    if (!keySets.isEmpty() && !keySets.contains("user")) {
      OptionWarnings.ignored(command, "its key set is user, which --key-set leaves out", "--keys");
    }
    return scope;
  }
}
