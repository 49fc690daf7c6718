package dev.murmurlab.workbench.internal.report.content;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.battery.Comparison;
import dev.murmurlab.workbench.internal.report.content.hash.ContrastBlocks;
import dev.murmurlab.workbench.internal.report.content.hash.Glossary;
import dev.murmurlab.workbench.internal.report.content.hash.HashSections;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Block.Code;
import dev.murmurlab.workbench.internal.report.document.Block.Fact;
import dev.murmurlab.workbench.internal.report.document.Block.Facts;
import dev.murmurlab.workbench.internal.report.document.Block.Paragraph;
import dev.murmurlab.workbench.internal.report.document.Cell;
import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Outline;
import dev.murmurlab.workbench.internal.report.document.Section;
import dev.murmurlab.workbench.internal.report.document.Sheet;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.results.CompareRun;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Contrast.Difference;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** The report of {@code compare}. */
record CompareContent(CompareRun run) implements RunContent {
  private static final int CLEAREST = 4;

  @Override
  public Outline outline() {
    List<Contrast> all = run.comparisons();
    List<Block> opening = new ArrayList<>(List.of(facts()));
    if (all.size() == 1) {
      opening.addAll(clearest(all.get(0)));
    } else {
      opening.add(
          ContrastBlocks.summary(
              List.of("hash"),
              all.stream().sorted(comparing(Contrast::outcome, reverseOrder())).toList(),
              each -> List.of(Cell.of(each.b()))));
    }
    all.stream()
        .flatMap(each -> each.leftOut().stream())
        .distinct()
        .forEach(note -> opening.add(new Paragraph("Left out: " + note)));
    if (!run.unmatched().isEmpty()) {
      opening.add(
          new Paragraph("In only one of the runs: " + String.join(", ", run.unmatched()) + "."));
    }
    opening.add(new Paragraph(ContrastBlocks.RULE));

    List<Block> every = new ArrayList<>();
    for (Contrast contrast : all) {
      for (boolean worse : List.of(true, false)) {
        int most = Math.max(contrast.differences(true).size(), contrast.differences(false).size());
        if (!contrast.differences(worse).isEmpty() && (all.size() > 1 || most > CLEAREST)) {
          every.add(
              ContrastBlocks.differences(
                  worse ? "worse" : "better",
                  title(contrast, worse),
                  contrast,
                  contrast.differences(worse)));
        }
      }
    }
    List<Section> sections = new ArrayList<>();
    if (!every.isEmpty()) {
      sections.add(new Section("differences", "Every difference", every));
    }
    if (!run.variants().isEmpty()) {
      sections.addAll(
          new HashSections(run.variants(), null, List.of()).sections(HashSections.Lead.NEITHER));
    }
    sections.add(AboutSection.of(run.provenance(), !run.variants().isEmpty()));
    return new Outline("compare", headline(), run.conclusion(), opening, sections);
  }

  @Override
  public Sheet findings() {
    return new Sheet(
        "a,b,check,keys,change,resultA,resultB,witness,command",
        run.comparisons().stream()
            .flatMap(
                contrast ->
                    contrast.differences().stream()
                        .map(
                            each ->
                                Sheet.row(
                                    contrast.a(),
                                    contrast.b(),
                                    each.check(),
                                    each.keys(),
                                    each.worse() ? "worse" : "better",
                                    each.a(),
                                    each.b(),
                                    each.witness(),
                                    each.command())))
            .toList());
  }

  @Override
  public List<Suite> suites() {
    List<Suite> suites = new ArrayList<>();
    for (Contrast each : run.comparisons()) {
      List<Suite.Case> cases = new ArrayList<>(List.of(test(each)));
      if (!each.leftOut().isEmpty()) {
        cases.add(skipped("is compared in everything", String.join(" ", each.leftOut())));
      }
      suites.add(new Suite(each.b(), cases));
    }
    run.unmatched()
        .forEach(
            name ->
                suites.add(
                    new Suite(
                        name,
                        List.of(
                            skipped(
                                "is no worse than before", "It is in only one of the runs.")))));
    return suites;
  }

  private static Suite.Case skipped(String name, String reason) {
    return new Suite.Case(name, Suite.Ending.SKIPPED, reason, "");
  }

  private static Suite.Case test(Contrast contrast) {
    String details =
        contrast.differences(true).stream()
            .map(
                each ->
                    "%s: A: %s; B: %s%s"
                        .formatted(
                            each.name(),
                            each.a(),
                            each.b(),
                            each.command() == null ? "" : "\n  Repeat: " + each.command()))
            .collect(joining("\n"));
    String message =
        Objects.requireNonNullElse(
            contrast.error(),
            contrast.worse() > 0
                ? contrast.inWords(CLEAREST)
                : String.join(" ", contrast.leftOut()));
    return new Suite.Case(
        "is no worse than " + (contrast.a().equals(contrast.b()) ? "before" : contrast.a()),
        Suite.Ending.of(contrast.outcome()),
        message,
        details);
  }

  private String headline() {
    List<Contrast> all = run.comparisons();
    if (run.outcome() == Outcome.ERROR || run.outcome() == Outcome.UNJUDGED) {
      return "The comparison is incomplete";
    }
    if (all.size() > 1) {
      long worse = all.stream().filter(each -> each.worse() > 0).count();
      return worse == 0
          ? "No hash got worse"
          : "%d of %d hashes got worse".formatted(worse, all.size());
    }
    Contrast only = all.get(0);
    String than = only.a().equals(only.b()) ? "before" : only.a();
    if (only.worse() > 0) {
      return only.b()
          + " is worse than "
          + than
          + (only.better() > 0 ? " in some ways, and better in others" : "");
    }
    return only.b()
        + (only.better() > 0 ? " is better than " : " is no better or worse than ")
        + than;
  }

  private Facts facts() {
    ToIntFunction<ToIntFunction<Contrast>> total =
        count -> run.comparisons().stream().mapToInt(count).sum();
    List<Fact> facts =
        new ArrayList<>(
            List.of(
                new Fact("Worse", Format.count(total.applyAsInt(Contrast::worse))),
                new Fact("Better", Format.count(total.applyAsInt(Contrast::better))),
                new Fact(
                    "The same",
                    Format.count(total.applyAsInt(Contrast::same)),
                    "experiments and times")));
    for (VariantResult hash : run.variants()) {
      Timing timing = hash.timing();
      String time =
          timing == null
              ? ""
              : ", %s ns on %s".formatted(Format.fixed(timing.nanos(), 2), timing.lengthsInWords());
      facts.add(
          new Fact(
              hash.name(),
              Format.word(hash.verdict()),
              hash.screening().setting()
                  + (hash.screening().command().equals(hash.screening().narrowing().whole())
                      ? ""
                      : " in part")
                  + Glossary.weaknessCount(hash)
                  + time));
    }
    if (run.falseAlarmRate() > Comparison.FALSE_ALARM_RATE) {
      facts.add(
          new Fact(
              "False alarms",
              "at most " + Format.number(100 * run.falseAlarmRate()) + "%",
              "over all trials, and only for hashes that fail"));
    }
    return new Facts(facts);
  }

  /** The clearest differences each way, with a witness and a command for the first of them. */
  private static List<Block> clearest(Contrast contrast) {
    List<Block> blocks = new ArrayList<>();
    for (boolean worse : List.of(true, false)) {
      List<Difference> all = contrast.differences(worse);
      if (!all.isEmpty()) {
        String title =
            title(contrast, worse)
                + (all.size() > CLEAREST ? ": the clearest " + CLEAREST + " of " + all.size() : "");
        blocks.add(
            ContrastBlocks.differences(
                worse ? "clearest-worse" : "clearest-better",
                title,
                contrast,
                all.subList(0, Math.min(CLEAREST, all.size()))));
        Difference first = all.get(0);
        if (worse && first.witness() != null) {
          blocks.add(new Paragraph("A witness of the first: " + first.witness() + "."));
        }
        if (worse && first.command() != null) {
          blocks.add(new Code("Repeat", first.command()));
        }
      }
    }
    return blocks;
  }

  private static String title(Contrast contrast, boolean worse) {
    return "Where " + contrast.b() + (worse ? " is worse" : " is better");
  }
}
