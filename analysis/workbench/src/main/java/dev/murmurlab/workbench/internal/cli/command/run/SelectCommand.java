package dev.murmurlab.workbench.internal.cli.command.run;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Candidates;
import dev.murmurlab.workbench.internal.cli.option.CriteriaOptions;
import dev.murmurlab.workbench.internal.cli.option.HashOptions;
import dev.murmurlab.workbench.internal.cli.option.VariantNames;
import dev.murmurlab.workbench.internal.compare.Parents;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.selection.Criteria;
import dev.murmurlab.workbench.internal.selection.Selection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "select",
    description = {
      "Test hashes, rank those that pass by speed, and name a winner.",
      "The winner is confirmed on the next stronger profile, with fresh keys."
    },
    footer = {
      "  murmurlab select",
      "  murmurlab select --keys words.txt --out run",
      "  murmurlab select --lengths 8,16..64 --max-weaknesses 0",
      "  murmurlab select mine.toml promoted rapidhash"
    })
public final class SelectCommand extends LabCommand {
  @Parameters(
      paramLabel = "VARIANT",
      completionCandidates = VariantNames.class,
      description = VariantNames.FORMS + " Or a mixer. Default: all that list shows.")
  private List<String> names = new ArrayList<>();

  @Mixin private final CriteriaOptions asked = new CriteriaOptions();
  @Mixin private final HashOptions hashes = new HashOptions();

  SelectCommand() {
    super(Profile.QUICK);
  }

  @Override
  Work plan() throws IOException {
    List<Candidate> field = hashes.subjects(names.isEmpty() ? Candidates.names() : names);
    Criteria criteria =
        field.stream().allMatch(Candidate::isMixer)
            ? CriteriaOptions.ofMixers(spec())
            : asked.criteria();
    List<String> arguments = new ArrayList<>(hashes.arguments(names));
    arguments.addAll(CriteriaOptions.arguments(criteria));
    Lab lab = lab(field);
    return folder -> {
      // The catalogue's faults are planted, but a named variant's may be a slip worth a Ctrl-C.
      if (!names.isEmpty()) {
        field.forEach(this::warnAbout);
      }
      Standings standings = Selection.run(lab, criteria, field);
      List<Contrast> changes = Parents.of(lab, standings.variants());
      return new SelectRun(provenance(lab, arguments), standings, changes);
    };
  }

  private void warnAbout(Candidate candidate) {
    Definition definition = candidate.definition();
    if (definition != null) {
      definition.warnings().forEach(text -> err().println("warning: " + text));
    }
  }
}
