package dev.murmurlab.workbench.internal.cli.command.run;

import com.google.common.base.Splitter;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.KeyLengthOption;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.ScopeOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.search.Budget;
import dev.murmurlab.workbench.internal.selection.Screening;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = "Run the battery on hashes or mixers, and explain each failure.",
    footer = {
      "  murmurlab test robustbf --profile quick",
      "  murmurlab test mine.toml --keys words.txt",
      "  murmurlab test 'java:com.example.Hashes#mix' --classpath target/classes",
      "  murmurlab test 'native:libxxhash.so.0#XXH64' --hash-seed 0",
      "  murmurlab test 'mine.c#hash32' --width 32",
      "  murmurlab test 'mine.c#hashUuid' --key-length 16 --fail-fast",
      "  murmurlab test murmur3-32 --check independence",
      "  murmurlab test fmix64 '[32 bea225f9eb34556d 29]'",
      "  murmurlab test promoted --budget 10m"
    })
public final class TestCommand extends LabCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS + " Or a mixer.")
  private List<String> names = new ArrayList<>();

  @Mixin private final HashOptions hashes = new HashOptions();
  @Mixin private final ScopeOptions part = new ScopeOptions();

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "Keep doubling the samples until a check fails or the time (90s, 10m, 1h) is up.")
  private @Nullable Budget budget;

  @Mixin private final KeyLengthOption keyLength = new KeyLengthOption();

  @Option(
      names = "--finding",
      paramLabel = "CHECK:KEY_SET",
      description = "Repeat one finding of the whole profile, with the strength that it has there.")
  private @Nullable String finding;

  @Option(names = "--fail-fast", description = "Stop each hash at the first key set that it fails.")
  private boolean failFast;

  TestCommand() {
    super(Profile.STANDARD);
  }

  @Override
  Work plan() throws IOException {
    List<Candidate> field = hashes.subjects(names);
    TrialScope scope =
        timed(narrowed(part.scope(profile(), 0)))
            .onKeysOf(keyLength.bytes())
            .stoppingEarly(failFast);
    scope.requireKnownTo(profile());
    Lab lab = lab(field);
    List<String> arguments =
        Stream.concat(hashes.arguments(names).stream(), scope.arguments().stream()).toList();
    return folder -> {
      Standings found = Screening.run(lab, field, scope);
      return new TestRun(provenance(lab, arguments), found.conclusion(), found.variants());
    };
  }

  private TrialScope narrowed(TrialScope scope) {
    if (finding == null) {
      return scope;
    }
    List<String> names = Splitter.on(':').splitToList(finding);
    InputException.require(
        names.size() == 2,
        "--finding is a check and a key set, as in avalanche:key-flips-8, not '%s'",
        finding);
    InputException.require(
        !scope.isNarrowed(),
        "--finding %s names its own check and key set; leave out --check and --key-set",
        finding);
    return TrialScope.ofFinding(names.get(0), names.get(1)).atDepth(scope.depth());
  }

  private TrialScope timed(TrialScope scope) {
    if (budget == null) {
      return scope;
    }
    if (Double.isInfinite(budget.seconds())) {
      throw new InputException(
          "--budget of test is a time, such as 90s, 10m or 1h, not " + budget.candidates());
    }
    OptionWarnings.ignored(spec(), "--budget tries one depth after another", "--depth");
    return scope.atDepth(0).within(Duration.ofMillis((long) Math.ceil(1000 * budget.seconds())));
  }
}
