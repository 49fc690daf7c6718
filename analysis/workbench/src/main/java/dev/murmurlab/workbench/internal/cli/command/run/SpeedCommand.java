package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.report.content.SpeedContent;
import dev.murmurlab.workbench.internal.results.SpeedRun;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import dev.murmurlab.workbench.internal.speed.SpeedConclusion;
import dev.murmurlab.workbench.internal.speed.SpeedSurvey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "speed",
    description = "Time hashes by the length of the key, as latency and as throughput.",
    footer = {
      "  murmurlab speed promoted xxh3 wyhash murmur3-128",
      "  murmurlab speed mine.toml rapidhash --lengths 8,1..32,1024"
    })
public final class SpeedCommand extends RunCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "HASH",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS + " Or a mixer.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--lengths",
      paramLabel = "LENGTHS",
      description =
          "Lengths from 1 byte to 1MiB, each timed on its own. A range is its lengths in shuffled"
              + " order (default: "
              + SpeedSurvey.USUAL_LENGTHS
              + ").")
  private @Nullable Lengths lengths;

  @Mixin private final HashOptions hashes = new HashOptions();

  @Override
  Work plan() throws IOException {
    List<Candidate> field = hashes.subjects(names);
    SpeedSurvey survey = SpeedSurvey.of(field, lengths);
    List<String> arguments = new ArrayList<>(hashes.arguments(names));
    if (field.stream().allMatch(each -> SpeedSurvey.word(each).isPresent())) {
      OptionWarnings.ignored(spec(), "a function of words has one length", "--lengths");
    } else {
      arguments.addAll(List.of("--lengths", survey.lengths().toString()));
    }
    return folder -> {
      folder.reserve(SpeedContent.SHEET);
      List<SpeedRun.HashSpeed> speeds = survey.run(progress().stage("Timing"));
      String conclusion = new SpeedConclusion(survey.lengths(), speeds).text();
      return new SpeedRun(provenance(arguments, 0, null), conclusion, survey.lengths(), speeds);
    };
  }
}
