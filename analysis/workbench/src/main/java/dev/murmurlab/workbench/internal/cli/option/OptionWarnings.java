package dev.murmurlab.workbench.internal.cli.option;

import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import picocli.CommandLine.Model.CommandSpec;

/** Says so when something that the user typed has no effect. */
public final class OptionWarnings {
  private OptionWarnings() {}

  /** Warns about each of the options that was given, with the reason why it is ignored. */
  public static void ignored(CommandSpec command, String reason, String... options) {
    for (String option : options) {
      if (command.commandLine().getParseResult().hasMatchedOption(option)) {
        warn(command, option + " is ignored: " + reason);
      }
    }
  }

  /** Warns if a hash cannot take all of the seed that an option gives it. */
  public static void seedFits(CommandSpec command, String option, long seed, Candidate hash) {
    int unused = Long.SIZE - hash.seedWidth();
    // To an int, -1 and 0xffffffff are one seed.
    boolean sameInItsType =
        hash.seedWidth() > 0
            && hash.seedWidth() == hash.seedTypeBits()
            && seed << unused >> unused == seed;
    if (hash.seedFrom(seed) != seed && !sameInItsType) {
      warn(
          command,
          "%s has a seed of %d bits, and %s has more; it gets 0x%x"
              .formatted(hash.name(), hash.seedWidth(), option, hash.seedFrom(seed)));
    }
  }

  /** Prints a warning. */
  public static void warn(CommandSpec command, String text) {
    command.commandLine().getErr().println("warning: " + MessageText.oneLine(text));
  }
}
