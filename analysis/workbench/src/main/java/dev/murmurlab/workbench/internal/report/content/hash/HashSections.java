package dev.murmurlab.workbench.internal.report.content.hash;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.report.chart.SpeedCharts;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Evidence;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a report says about the hashes that went through the battery. */
public record HashSections(
    List<VariantResult> variants, @Nullable String winner, List<String> tied) {
  private static final int TIES_NAMED = 6;

  /** What a reader came for. The terminal prints that section, and the summary gives it in full. */
  public enum Lead {
    TABLE,
    WITNESSES,
    NEITHER
  }

  /** The sections for the field of a contest. */
  public HashSections(Standings standings) {
    this(standings.variants(), standings.winner(), standings.tied());
  }

  /** Who won. */
  public static String headline(Standings standings) {
    String winner = standings.winner();
    if (winner == null) {
      return standings.couldNotRank() ? "Too noisy to name a winner" : "Nobody qualifies";
    }
    boolean stays =
        standings.variants().stream()
            .anyMatch(each -> each.name().equals(winner) && each.role() == Role.INCUMBENT);
    return winner + (stays ? ", the hash that our filters use, keeps its place" : " wins");
  }

  /** The figures that answer "who won, why, and what tied". */
  public List<Block> opening(String fieldName) {
    List<Fact> facts = new ArrayList<>();
    variants.stream()
        .filter(variant -> variant.name().equals(winner))
        .forEach(variant -> facts.addAll(winnerFacts(variant)));
    variants.stream()
        .filter(each -> variants.size() == 1 || each.name().equals(winner))
        .flatMap(each -> TrialDetails.strengths(each.lastTrial()).stream())
        .forEach(
            fact ->
                facts.add(
                    new Fact(
                        fact.label(),
                        fact.value(),
                        variants.size() > 1
                            ? "as far as it was tested, which for a winner is further than for the rest"
                            : "log₂ of the samples to a failure")));
    facts.add(field(fieldName));
    if (winner == null) {
      facts.add(screening());
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Facts(facts));
    blocks.addAll(SpeedCharts.of(variants, winner));
    variants.stream()
        .filter(each -> variants.size() == 1 || each.name().equals(winner))
        .forEach(each -> blocks.addAll(highlights(each)));
    blocks.addAll(unjudged());
    String roles = Glossary.roles(variants);
    if (!roles.isEmpty()) {
      blocks.add(new Paragraph(roles));
    }
    return blocks;
  }

  /** The table of verdicts, and each hash in detail. */
  public List<Section> sections(Lead lead) {
    List<Block> matrix =
        new ArrayList<>(
            List.of(
                new Paragraph(Matrix.marks(variants)).asDetail(),
                new Paragraph(Matrix.key(variants))));
    if (variants.stream().anyMatch(each -> each.rank() != null)) {
      matrix.add(new Paragraph(Glossary.RANKING));
    }
    matrix.add(Matrix.of(variants, winner));
    String title =
        variants.stream().allMatch(VariantResult::isMixer)
            ? "Mixers and checks"
            : "Hashes and checks";
    return List.of(
        new Section("matrix", title, matrix, lead == Lead.TABLE),
        new Section(
            "details",
            "In detail",
            List.of(HashDetails.of(variants, winner, lead == Lead.WITNESSES)),
            lead == Lead.WITNESSES));
  }

  /** What the first screen must say of the hash that the headline names. */
  private static List<Block> highlights(VariantResult variant) {
    return Glossary.isWeakPass(variant)
        ? List.of(
            new Paragraph(
                "Constructed weaknesses of %s, which no sample would find: %s Its details have keys that show each."
                    .formatted(
                        variant.name(),
                        variant.weaknesses().stream()
                            .map(each -> each.replaceFirst(" For example, .*", ""))
                            .collect(joining(" ")))))
        : List.of();
  }

  private List<Fact> winnerFacts(VariantResult winner) {
    List<Fact> facts = new ArrayList<>();
    Timing timing = winner.timing();
    if (timing != null) {
      facts.add(Matrix.timeFact(timing));
    }
    String profiles = Format.list(winner.trials().stream().map(Trial::setting).distinct().toList());
    facts.add(
        new Fact("Passed", profiles, Evidence.of(winner).tally() + Glossary.weaknessCount(winner)));
    facts.add(ties());
    return facts;
  }

  private Fact ties() {

    if (tied.isEmpty()) {
      return new Fact("Tied with", "nobody");
    }
    String names = tied.stream().limit(TIES_NAMED).collect(joining(", "));
    String more = tied.size() > TIES_NAMED ? " and " + (tied.size() - TIES_NAMED) + " more" : "";
    return new Fact("Tied with", Format.count(tied.size(), "other", "others"), names + more);
  }

  private Fact field(String name) {
    long errors = count(Outcome.ERROR);
    return new Fact(
        name,
        Format.count(variants.size(), Glossary.singular(variants), Glossary.plural(variants)),
        count(Outcome.PASS)
            + " passed, "
            + count(Outcome.FAIL)
            + " failed"
            + (errors > 0 ? ", " + errors + " ended in an error" : "")
            + (count(Outcome.UNJUDGED) > 0 ? ", " + count(Outcome.UNJUDGED) + " not judged" : ""));
  }

  private Fact screening() {
    Evidence all =
        new Evidence(variants.stream().flatMap(v -> Evidence.of(v).findings().stream()).toList());
    Trial first = variants.get(0).screening();
    boolean alike =
        variants.stream().allMatch(each -> each.screening().setting().equals(first.setting()));
    return new Fact(
        "Profile", alike ? first.setting() : first.profile() + " at several depths", all.tally());
  }

  private long count(Outcome verdict) {
    return variants.stream().filter(variant -> variant.verdict() == verdict).count();
  }

  /** What could not be judged, by its reason. */
  private List<Block> unjudged() {
    SetMultimap<String, String> names = LinkedHashMultimap.create();
    for (VariantResult variant : variants) {
      for (Finding finding : Evidence.of(variant.screening()).with(Verdict.UNJUDGED)) {
        names.put(
            Evidence.whyUnjudged(finding),
            finding.unjudged() == Finding.Unjudged.NO_SEED
                ? variant.name()
                : finding.check() + " on " + finding.keys());
      }
    }
    return names.keySet().stream()
        .<Block>map(
            why -> new Paragraph("%s: %s.".formatted(why, String.join(", ", names.get(why)))))
        .toList();
  }
}
