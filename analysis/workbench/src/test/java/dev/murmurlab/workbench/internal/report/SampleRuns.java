package dev.murmurlab.workbench.internal.report;

import dev.murmurlab.battery.Figures;
import dev.murmurlab.battery.Figures.HeatMap;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.PaperResults.QuerySet;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import dev.murmurlab.workbench.internal.results.PaperResults.Stride;
import dev.murmurlab.workbench.internal.results.PaperRun;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.TestRun;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.StoredStrength;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.Trials;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Invented results of every kind of run. */
final class SampleRuns {
  /** A seed that a double cannot hold. */
  static final long SEED = 0xfedcba9876543211L;

  /** Text that is markup, a formula or a cell boundary in one format or another. */
  static final String HOSTILE =
      "=1+1;</script><b id=\"markup\">'b'</b> &amp; ]]> | *c* `d` [e](f) {g|h} \\ é😀";

  private static final List<String> CHECKS =
      List.of("sanity", "distribution", "avalanche", "independence", "collisions", "filter");

  private SampleRuns() {}

  /** A winner, a tie, a peer, a failure in each kind of trial, an error and too few keys. */
  static RunResults selection() {
    Finding faint = finding("independence", "3-byte keys", Verdict.FAIL, 0.004, "bits 3 and 35");
    Finding gross = finding("collisions", "sparse", Verdict.FAIL, 0.9, "00 and 0000");
    Finding unjudged = finding("filter", "yours", Verdict.UNJUDGED, 0, null);
    List<VariantResult> variants =
        List.of(
            hash("swift", Role.CANDIDATE, 1, 9.5, passes(), trial(passes())),
            hash("close", Role.INCUMBENT, 2, 9.6, List.of(unjudged)),
            hash("late", Role.CANDIDATE, null, 8.25, passes(), trial(List.of(faint))),
            hash("broken", Role.CANDIDATE, null, 100, List.of(passes().get(0), gross)),
            hash("rival", Role.PEER, null, 12, passes()),
            thrower("thrower", "threw on the empty key"));
    return select("swift", "swift is the fastest.", variants);
  }

  /** One hash, with no winner and no timing. */
  static RunResults test() {
    List<VariantResult> variants = List.of(hash("sound", Role.CANDIDATE, null, 0, passes()));
    return new TestRun(provenance("keys.txt"), "It passes.", variants);
  }

  /** A selection in which all that a user can name or type is the given text. */
  static RunResults saying(String text) {
    Finding failure =
        new Finding("sanity", text, text, 9, 1, 0, 1, -99, Verdict.FAIL, text, text, null, null);
    List<VariantResult> variants =
        List.of(
            hash(text, Role.CANDIDATE, 1, 5, passes()),
            hash(text + "2", Role.PEER, null, 6, List.of(failure)),
            thrower(text + "3", text));
    return searched(text, text, variants, search(text, List.of()));
  }

  static RunResults variantSearch() {
    List<VariantResult> finalists = selection().variants();
    return searched("swift", "Found.", finalists, search("shift", List.of()));
  }

  static RunResults fruitlessSearch() {
    SearchResults search =
        new SearchResults(
            "space",
            "r = [1, 2]",
            "enumeration",
            "cycles a key",
            2,
            0.1,
            List.of(new SearchResults.Round("sanity", 2, 0)),
            List.of(new Progress(2, 0.1, null)),
            List.of(new SearchResults.Parameter("r", List.of(new Value("1", 2, 0, null)))),
            List.of(),
            null,
            null,
            null,
            null);
    return searched(null, "No candidate survived.", List.of(), search);
  }

  static RunResults mixerSearch() {
    List<MixerResult> mixers =
        List.of(
            new MixerResult("16 7feb352d 15 846ca68b 16", 0.1735, 0.1735, 0.1735, true),
            new MixerResult("16 85ebca6b 13 c2b2ae35 16", 0.26, 0.25, 0.27, false));
    String winner = mixers.get(0).mixer();
    return searched(winner, "Found.", List.of(), search("shift", mixers));
  }

  static RunResults paper() {
    Rate none = new Rate(0, 1_000_000, 0, 0, 3e-6);
    Rate most = new Rate(499_950, 500_000, 0.9999, 0.99987, 0.99993);
    Rate target = new Rate(500, 500_000, 0.001, 0.00091, 0.00109);
    Rate unlucky = new Rate(560, 500_000, 0.00112, 0.00103, 0.00122);
    PaperResults paper =
        new PaperResults(
            1_000_000,
            0.001,
            new PaperResults.Authors(157, 127, 1_216_279, 1003, 3000, 499_950, 500_000),
            List.of(
                new QuerySet("same", "the added keys", false, 1_000_000, 1_000_000, 0),
                new QuerySet("disjoint", "larger numbers", false, 1_000_000, 1_000_000, 1_000_000),
                new QuerySet("even-odd", "odd numbers", true, 500_000, 500_000, 500_000)),
            List.of(filter("authors", 0, none, most), filter("lossy", 7, target, unlucky)),
            new PaperResults.Removal(0, target, 0.001),
            List.of(
                new Stride("stride-4", 4, 999_000, 900_000, most, most, true, false, "biased"),
                new Stride("stride-7", 7, 1003, 3000, none, most, false, false, "ignores bytes")),
            "stride-7");
    return new PaperRun(provenance("keys.txt"), "The hash ignores input.", paper);
  }

  /** As many hashes and findings as the catalogue has, with noise that does not compress. */
  static RunResults catalogue() {
    Random random = new Random(1);
    List<VariantResult> variants = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      List<Finding> findings = new ArrayList<>();
      for (int j = 0; j < 200; j++) {
        Verdict verdict = i > 5 && random.nextInt(4) == 0 ? Verdict.FAIL : Verdict.PASS;
        String witness = "the keys %x and %x".formatted(random.nextLong(), random.nextLong());
        double effect = Math.pow(random.nextDouble(), i);
        findings.add(finding(CHECKS.get(j % 6), "key set " + j / 6, verdict, effect, witness));
      }
      double nanos = 5 + i * random.nextDouble();
      variants.add(hash("hash-" + i, Role.CANDIDATE, i > 5 ? null : i + 1, nanos, findings));
    }
    return select("hash-0", "hash-0 is the fastest.", variants);
  }

  private static Filter filter(String name, long lost, Rate disjoint, Rate evenOdd) {
    List<Answers> answers =
        List.of(
            new Answers("same", lost, 0, null, 0.001),
            new Answers("disjoint", 0, disjoint.hits(), disjoint, 0.001),
            new Answers("even-odd", 0, evenOdd.hits(), evenOdd, 0.001));
    return new Filter(name, "a filter", 1 << 20, 8.39, 1 << 23, 3000, 9000, 20, 15, answers);
  }

  private static SearchResults search(String word, List<MixerResult> mixers) {
    List<Value> values = List.of(new Value(word, 80, 20, 11.5), new Value("33", 20, 0, null));
    return new SearchResults(
        word,
        word,
        "evolution",
        "cycles a key",
        100,
        4.5,
        List.of(new SearchResults.Round("first", 100, 20)),
        List.of(new Progress(10, 1, null), new Progress(50, 2, 14.0), new Progress(100, 4, 11.5)),
        List.of(new SearchResults.Parameter(word, values)),
        mixers,
        mixers.isEmpty()
            ? List.of(
                new SearchResults.FrontierPoint(
                    word, word, Map.of(word, word), 11.5, new StoredStrength(20, true)))
            : null,
        null,
        null,
        mixers.isEmpty() ? null : mixers.get(1).mixer());
  }

  private static SelectRun select(String winner, String conclusion, List<VariantResult> variants) {
    List<String> tied = "swift".equals(winner) ? List.of("close") : List.of();
    return new SelectRun(
        provenance(conclusion), new Standings(winner, conclusion, tied, variants), null);
  }

  private static RunResults searched(
      String winner, String conclusion, List<VariantResult> variants, SearchResults search) {
    SelectRun finals = select(winner, conclusion, variants);
    return new SearchRun(finals.provenance(), finals.standings(), search);
  }

  private static Provenance provenance(String keyFile) {
    return new Provenance(
        "murmurlab select",
        SEED,
        null,
        new Provenance.KeyFileSummary(keyFile, 1000, 1, "ab12"),
        new Environment("1.0.0", "OpenJDK 17", "Linux amd64", "EPYC", 2, 2048),
        "2026-01-02T03:04:05Z",
        12.5);
  }

  private static List<Finding> passes() {
    return CHECKS.stream().map(c -> finding(c, "counters", Verdict.PASS, 0.001, null)).toList();
  }

  private static Finding finding(
      String check, String keys, Verdict verdict, double effect, String witness) {
    boolean failed = verdict == Verdict.FAIL;
    String summary = check + (failed ? " is off on " : " is in order on ") + keys;
    double log10p = failed ? -7 - 1000 * effect : -effect;
    return new Finding(
        check,
        keys,
        "64 bits",
        65_536,
        0.5 + effect,
        0.5,
        effect,
        log10p,
        verdict,
        summary,
        witness,
        null,
        verdict == Verdict.UNJUDGED ? Finding.Unjudged.TOO_FEW_KEYS : null);
  }

  private static Trial trial(List<Finding> findings) {
    Finding failure =
        findings.stream().filter(f -> f.verdict() == Verdict.FAIL).findFirst().orElse(null);
    Random random = new Random(Double.hashCode(findings.get(0).effect()));
    Figures figures =
        new Figures(
            heatMap(random, 64, failure == null ? 0 : 50),
            heatMap(random, 64, 0),
            heatMap(random, 31, 0),
            List.of(
                new Figures.Collisions("sparse", "64 bits", failure == null ? 0 : 70_000, 1e-9),
                new Figures.Collisions("counters", "low 32 bits", 130, 128)),
            null,
            null,
            null,
            null);
    Outcome verdict = failure == null ? Outcome.PASS : Outcome.FAIL;
    Map<String, StoredStrength> strengths = new LinkedHashMap<>();
    for (Finding each : findings) {
      boolean failed = each.verdict() == Verdict.FAIL;
      double log2 = failed ? Math.min(19, 4 - 2 * Math.log(each.effect())) : 20;
      strengths.merge(
          each.check(),
          new StoredStrength(log2, !failed),
          BinaryOperator.minBy(Comparator.naturalOrder()));
    }
    return new Trial(
        "standard",
        SEED,
        verdict,
        null,
        failure,
        "murmurlab test",
        Trials.whole("murmurlab test"),
        findings,
        figures,
        Collections.min(strengths.values()),
        strengths,
        null,
        null,
        null);
  }

  /** Noise, with the first cell exactly {@code sigmas} from the mean. */
  private static HeatMap heatMap(Random random, int side, int sigmas) {
    List<Integer> counts =
        IntStream.range(0, side * side)
            .mapToObj(i -> 32_768 + (int) (128 * (i == 0 ? sigmas : random.nextGaussian())))
            .toList();
    return new HeatMap("Flips on 8-byte keys", side, side, 65_536, 32_768, 128, counts);
  }

  private static VariantResult hash(
      String name, Role role, Integer rank, double nanos, List<Finding> findings, Trial... later) {
    Trial found = trial(findings);
    List<String> changes = List.of("r is 29, not 47");
    return new VariantResult(
        name,
        role,
        rank,
        "All about " + name,
        64,
        64,
        false,
        new Definition(
            "name = " + name,
            "0123abcd",
            "murmur64a",
            changes,
            List.of(),
            List.of(),
            name.equals("close") ? List.of("Seed 7 erases the key.") : List.of()),
        nanos == 0 ? null : new Timing(nanos, nanos - 0.1, nanos + 0.1),
        new Trial(
            "quick",
            SEED,
            found.verdict(),
            null,
            found.failure(),
            "murmurlab test " + name,
            Trials.whole("murmurlab test " + name),
            findings,
            found.figures(),
            found.strength(),
            found.strengthByCheck(),
            null,
            null,
            null),
        List.of(later));
  }

  private static VariantResult thrower(String name, String error) {
    Trial screening =
        Trial.error(
            "quick",
            0,
            SEED,
            error,
            "murmurlab test " + name,
            Trials.whole("murmurlab test " + name));
    return new VariantResult(
        name, Role.CANDIDATE, null, "", 32, 64, false, null, null, screening, List.of());
  }
}
