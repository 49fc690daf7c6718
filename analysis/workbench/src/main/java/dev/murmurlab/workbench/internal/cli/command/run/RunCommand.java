package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.command.ExitStatus;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.RunFolderOption;
import dev.murmurlab.workbench.internal.cli.option.RunOptions;
import dev.murmurlab.workbench.internal.cli.print.RunPrinter;
import dev.murmurlab.workbench.internal.cli.print.TerminalProgress;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LoadedKeys;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What select, test and search share: they work in a lab, leave a run folder and print a table. */
abstract class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private final RunOptions options = new RunOptions();
  @Mixin private final RunFolderOption out = new RunFolderOption();

  private final Profile defaultProfile;
  private List<Candidate> named = List.of();

  RunCommand(Profile defaultProfile) {

    this.defaultProfile = defaultProfile;
  }

  /** A command's work, with its arguments already checked. */
  @FunctionalInterface
  interface Work {
    Found run(Lab lab, RunFolder folder) throws IOException;
  }

  /** What the work found, and the command's own arguments that would find it again. */
  record Found(Function<Provenance, RunResults> results, List<String> arguments) {}

  /** Checks the command's arguments, so that a mistake leaves no folder behind. */
  abstract Work plan(Profile profile) throws IOException;

  /**
   * The hashes and mixers that the user named, which are checked against the keys and the hash
   * seed.
   */
  final List<Candidate> field(HashOptions hashes, List<String> names) throws IOException {
    named = hashes.subjects(names);
    if (named.stream().allMatch(Candidate::isMixer)) {
      OptionWarnings.ignored(spec, "a mixer takes words, and has no seed", "--keys", "--hash-seed");
    }
    return named;
  }

  final CommandSpec spec() {
    return spec;
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  @Override
  public final Integer call() throws IOException {
    long start = System.nanoTime();
    Profile profile = options.profileOr(defaultProfile);
    Work work = plan(profile);
    try (TerminalProgress progress = new TerminalProgress(err())) {
      Lab lab = options.lab(profile, (Workers.Factory) spec.root().userObject(), progress);
      named.forEach(hash -> check(hash, lab));
      try (RunFolder folder = out.open(spec.name(), inputs(spec, lab.keys()))) {
        err().println("Run folder: " + folder.path());
        Found found = work.run(lab, folder);
        progress.end();
        RunResults results =
            found.results().apply(lab.provenance(start, spec.name(), found.arguments()));
        new RunPrinter(spec.commandLine().getOut()).print(results);
        folder.write(results);
        spec.commandLine().getOut().println("Report: " + folder.page());
        return status(results);
      }
    }
  }

  private void check(Candidate hash, Lab lab) {
    hash.requireTakes(lab.keys() == null ? null : lab.keys().keys());
    if (lab.hashSeed() != null && !hash.isMixer()) {
      OptionWarnings.seedFits(spec, "--hash-seed", lab.hashSeed(), hash);
    }
  }

  /** The key file, and every argument that names a file. */
  static List<Path> inputs(CommandSpec spec, @Nullable LoadedKeys keys) {
    Stream<Path> files =
        spec.positionalParameters().stream()
            .flatMap(parameter -> parameter.stringValues().stream())
            .map(File::new)
            .filter(File::isFile)
            .map(File::toPath);
    return Stream.concat(files, Stream.ofNullable(keys).map(read -> read.file().path())).toList();
  }

  static int status(RunResults results) {
    return switch (results.outcome()) {
      case PASS -> ExitStatus.DONE;
      case FAIL -> ExitStatus.FAILED;
      case UNJUDGED, ERROR -> ExitStatus.INCOMPLETE;
    };
  }
}
