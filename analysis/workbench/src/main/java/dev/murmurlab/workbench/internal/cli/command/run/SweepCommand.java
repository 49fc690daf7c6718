package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.cli.option.OptionWarnings;
import dev.murmurlab.workbench.internal.cli.option.ScopeOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.SweepResults;
import dev.murmurlab.workbench.internal.results.SweepRun;
import dev.murmurlab.workbench.internal.sweep.Sweep;
import dev.murmurlab.workbench.internal.sweep.SweepConclusion;
import dev.murmurlab.workbench.internal.sweep.SweepPlan;
import dev.murmurlab.workbench.internal.sweep.SweepSubject;
import dev.murmurlab.workbench.internal.sweep.Variation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sweep",
    description = {
      "Vary one or two things of a variant or a mixer, and grade every point by its strength.",
      "To resume a sweep that was stopped, run the same command with the same --out."
    },
    footer = {
      "  murmurlab sweep murmur64a --vary r=1..63 --hash-seed 0 --out shifts",
      "  murmurlab sweep murmur3-32 --vary r1=1..31 --vary r2=1..31 --check avalanche",
      "  murmurlab sweep murmur64a-repaired --vary finalizer=fmix64,mix13,mx3",
      "  murmurlab sweep '[20..40 ff51afd7ed558ccd 33 c4ceb9fe1a85ec53 33]'"
    })
public final class SweepCommand extends LabCommand {
  @Parameters(
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = "A name from list, a variant or space file, or a mixer with open operands.")
  private String subject = "";

  @Option(
      names = "--vary",
      paramLabel = "NAME=VALUES",
      description =
          "A parameter, stride, tail_mode or hash-seed, with a range such as 1..63 or a list with commas. May be given twice.")
  private List<String> varied = new ArrayList<>();

  @Mixin private final ScopeOptions narrowing = new ScopeOptions();

  @Option(
      names = "--batch",
      paramLabel = "N",
      description =
          "Points between two checkpoints (default: 8 for each core). A cluster needs more.")
  private int batch = 8 * Runtime.getRuntime().availableProcessors();

  SweepCommand() {
    super(Profile.QUICK);
  }

  @Override
  Work plan() throws IOException {
    if (batch < 1) {
      throw new InputException("--batch is " + batch + ", and must be at least 1");
    }
    SweepSubject named = SweepSubject.resolve(subject);
    SweepPlan plan =
        SweepPlan.of(named.name(), named.space(), varied.stream().map(Variation::parse).toList());
    if (plan.variesHashSeed()) {
      OptionWarnings.ignored(spec(), "the sweep varies it", "--hash-seed");
    }
    TrialScope scope = narrowing.scope(profile(), Sweep.depthFor(plan.points().size()));
    List<String> arguments = new ArrayList<>(List.of(subject));
    varied.forEach(each -> arguments.addAll(List.of("--vary", each)));
    arguments.addAll(scope.arguments());
    Lab lab = lab(List.of());
    return folder -> {
      SweepResults results =
          new Sweep(plan, lab, scope, Math.min(batch, plan.points().size()), folder).run();
      return new SweepRun(provenance(lab, arguments), new SweepConclusion(results).text(), results);
    };
  }
}
