package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.Standings;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.selection.Screening;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = "Run the battery on hashes, and explain each failure.",
    footer = {
      "  murmurlab test robustbf --profile quick",
      "  murmurlab test mine.toml --keys words.txt",
      "  murmurlab test 'java:com.example.Hashes#mix' --classpath target/classes",
      "  murmurlab test 'native:libxxhash.so.0#XXH64' --hash-seed 0",
      "  murmurlab test 'mine.c#hash32' --width 32",
      "  murmurlab test murmur3-32 --check independence"
    })
public final class TestCommand extends RunCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS)
  private List<String> names = new ArrayList<>();

  @Mixin private final HashOptions hashes = new HashOptions();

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

  TestCommand() {
    super(Profile.STANDARD);
  }

  @Override
  Work plan(Profile profile) throws IOException {
    List<Candidate> field = field(hashes, names);
    TrialScope scope = new TrialScope(List.copyOf(checks), List.copyOf(keySets), false);
    scope.requireKnownTo(profile);
    if (!keySets.isEmpty() && !keySets.contains("user")) {
      OptionWarnings.ignored(spec(), "its key set is user, which --key-set leaves out", "--keys");
    }
    List<String> arguments =
        Stream.concat(hashes.arguments(names).stream(), scope.arguments().stream()).toList();
    return (lab, folder) -> {
      Standings found = Screening.run(lab, field, scope);
      return new Found(how -> new TestRun(how, found.conclusion(), found.variants()), arguments);
    };
  }
}
