package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.RunOptions;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.results.Provenance;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;

/** A command that runs the battery, and so takes a profile, seeds and keys. */
abstract class LabCommand extends RunCommand {
  @Mixin private final RunOptions options = new RunOptions();

  private final Profile defaultProfile;

  LabCommand(Profile defaultProfile) {
    this.defaultProfile = defaultProfile;
  }

  final Profile profile() {
    return options.profileOr(defaultProfile);
  }

  /** The lab that the options describe, in which these hashes and mixers can be judged. */
  final Lab lab(List<Candidate> field) throws IOException {
    if (!field.isEmpty() && field.stream().allMatch(Candidate::isMixer)) {
      return labOfMixers();
    }
    int threads = options.threads();
    KeyFile file = options.keyFile();
    LoadedKeys keys = file == null ? null : read(file);
    Long hashSeed = options.hashSeed();
    for (Candidate hash : field) {
      hash.requireTakes(keys == null ? null : keys.keys());
      if (hashSeed != null && !hash.isMixer()) {
        OptionWarnings.seedFits(spec(), "--hash-seed", hashSeed, hash);
      }
    }
    return new Lab(profile(), options.seed(), hashSeed, keys, workers(threads), progress());
  }

  /** A lab without the options that mean nothing to a mixer. */
  final Lab labOfMixers() {
    OptionWarnings.ignored(spec(), "a mixer takes words, and has no seed", "--keys", "--hash-seed");
    return new Lab(profile(), options.seed(), null, null, workers(options.threads()), progress());
  }

  /** How a run in that lab came about, given the command's own arguments. */
  final Provenance provenance(Lab lab, List<String> arguments) {
    return provenance(
        Stream.concat(arguments.stream(), lab.arguments().stream()).toList(),
        lab.seed(),
        lab.hashSeed());
  }
}
