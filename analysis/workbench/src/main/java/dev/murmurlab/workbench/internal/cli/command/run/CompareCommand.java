package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyLengthOption;
import dev.murmurlab.workbench.internal.cli.option.LengthsOption;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.ScopeOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.compare.Compared;
import dev.murmurlab.workbench.internal.compare.TwoRuns;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.timing.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = {
      "Say whether B is better or worse than A, experiment by experiment and in speed.",
      "A and B are two hashes, or two run folders. The status is 1 if B is worse in anything."
    },
    footer = {
      "  murmurlab compare murmur64a murmur64a-r29",
      "  murmurlab compare old/mine.toml mine.toml --profile standard --lengths 8..64",
      "  murmurlab compare runs/main runs/branch --out gate"
    })
public final class CompareCommand extends LabCommand {
  @Parameters(
      index = "0",
      paramLabel = "A",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS + " Or a mixer, or a run folder.")
  private String first = "";

  @Parameters(
      index = "1",
      paramLabel = "B",
      completionCandidates = VariantNames.class,
      description = "Another of the same kind.")
  private String second = "";

  @Mixin private final HashOptions hashes = new HashOptions();
  @Mixin private final ScopeOptions part = new ScopeOptions();
  @Mixin private final LengthsOption lengths = new LengthsOption();
  @Mixin private final KeyLengthOption keyLength = new KeyLengthOption();

  CompareCommand() {
    super(Profile.QUICK);
  }

  @Override
  Work plan() throws IOException {
    boolean ofRuns = isFolder(first);
    InputException.require(
        ofRuns == isFolder(second),
        "%s is a folder and %s is not; compare takes two hashes, or two run folders",
        ofRuns ? first : second,
        ofRuns ? second : first);
    return ofRuns ? runs() : hashes();
  }

  private Work runs() throws IOException {
    OptionWarnings.ignored(
        spec(),
        "the runs are compared as they were made",
        spec().options().stream()
            .map(OptionSpec::longestName)
            .filter(name -> !name.equals("--out"))
            .toArray(String[]::new));
    Compared found = TwoRuns.compare(Path.of(first), Path.of(second));
    return folder -> found.results(provenance(List.of(first, second), 0, null));
  }

  private Work hashes() throws IOException {
    List<Candidate> both = hashes.each(List.of(first, second));
    InputException.require(
        both.get(0).isMixer() == both.get(1).isMixer(),
        "only one of %s and %s is a mixer, and mixers meet other experiments than hashes",
        first,
        second);
    TrialScope scope = part.scope(profile(), 0).onKeysOf(keyLength.bytes());
    scope.requireKnownTo(profile());
    InputException.require(
        scope.keyLength() == null || lengths.lengths() == null,
        "--key-length and --lengths are both given; hashes of one length are timed on that length");
    Lengths timed = scope.keyLength() == null ? lengths.lengths() : Lengths.of(scope.keyLength());
    Lab lab = lab(both);
    List<String> arguments =
        Stream.of(hashes.arguments(List.of(first, second)), scope.arguments(), lengths.arguments())
            .flatMap(List::stream)
            .toList();
    return folder ->
        Compared.hashes(lab, both.get(0), both.get(1), scope, Workload.of(timed, lab.keys()))
            .results(provenance(lab, arguments));
  }

  /** A hash's name comes first, as it does before a file. */
  private static boolean isFolder(String argument) {
    return !Candidates.isKnown(argument) && new File(argument).isDirectory();
  }
}
