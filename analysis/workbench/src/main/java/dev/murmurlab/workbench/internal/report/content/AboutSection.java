package dev.murmurlab.workbench.internal.report.content;

import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Provenance;
import java.util.ArrayList;
import java.util.List;

/** The last section of every report: how the run came about, and how to repeat it. */
final class AboutSection {
  private AboutSection() {}

  static Section of(Provenance run, boolean seeded) {
    return of(run, seeded, "");
  }

  static Section of(Provenance run, boolean seeded, String onDuration) {
    Environment environment = run.environment();
    List<Fact> facts = new ArrayList<>();
    if (seeded) {
      facts.add(new Fact("Seed", Format.seed(run.seed())));
    }
    Long hashSeed = run.hashSeed();
    if (hashSeed != null) {
      facts.add(new Fact("Hash seed", Format.seed(hashSeed), "no other was judged"));
    }
    Provenance.KeyFileSummary keys = run.keys();
    if (keys != null) {
      String counts =
          Format.count(keys.distinct(), "distinct key", "distinct keys")
              + "; "
              + Format.count(keys.duplicates(), "duplicate", "duplicates");
      facts.add(new Fact("Key file", keys.file(), counts));
    }
    if (run.date() != null) {
      facts.add(new Fact("Date", run.date()));
    }
    facts.add(new Fact("Duration", Format.duration(run.seconds()), onDuration));
    String size =
        Format.count(environment.cores(), "core", "cores")
            + ", a heap of "
            + Format.count(environment.heapMib())
            + " MiB";
    facts.add(new Fact("Machine", environment.system(), size));
    if (environment.processor() != null) {
      facts.add(new Fact("Processor", environment.processor()));
    }
    facts.add(new Fact("Java", environment.java()));
    facts.add(new Fact("Murmurlab", environment.murmurlab()));
    return new Section(
        "run",
        "This run",
        new Facts(facts),
        new Paragraph("This command repeats it. Times depend on the machine."),
        new Code(run.command()));
  }
}
