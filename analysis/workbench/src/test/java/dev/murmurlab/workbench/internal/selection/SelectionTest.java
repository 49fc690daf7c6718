package dev.murmurlab.workbench.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import dev.murmurlab.workbench.internal.candidate.LazyDefinition;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import dev.murmurlab.workbench.internal.foreign.c.NativeHash;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.pair.PairJob;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.Trials;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.results.subject.WorstPair;
import dev.murmurlab.workbench.internal.results.subject.WorstPair.SeedCount;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;

/** The rules of selection, on given times and verdicts. */
class SelectionTest {
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Timing> timings = new HashMap<>();
  private final Map<String, Double> rates = new HashMap<>();
  private Criteria criteria = Criteria.NONE;

  @Test
  void theFastestThatPassesAndCanWinDoes() {
    enter("peer", Role.PEER, 1);
    enter("control", Role.CONTROL, 1);
    enter("failed", Role.CANDIDATE, 2, 64, false, Outcome.FAIL);
    enter("slow", Role.CANDIDATE, 9);
    enter("fast", Role.CANDIDATE, 5);
    Standings standings = decide(Outcome.PASS);
    assertThat(standings.winner()).isEqualTo("fast");
    assertThat(standings.tied()).isEmpty();
    assertThat(standings.variants())
        .extracting(VariantResult::rank)
        .containsExactly(1, 2, null, null, null);
  }

  @Test
  void aTieGoesToFewerWeaknessesThenToTheRarerPairThenToTheName() {
    enter("a", Role.CANDIDATE, 5.0, 64, true, Outcome.PASS);
    enterWeak("b", Role.CANDIDATE, 5.02, 3);
    assertThat(decide(Outcome.PASS).winner()).as("a collides under every seed").isEqualTo("b");

    enterWeak("c", Role.CANDIDATE, 5.04, 2);
    Standings byWeaknesses = decide(Outcome.PASS);
    assertThat(byWeaknesses.winner()).isEqualTo("c");
    assertThat(byWeaknesses.tied()).containsExactly("b", "a");
    assertThat(byWeaknesses.pairs()).isEmpty();

    enterWeak("d", Role.CANDIDATE, 5.06, 2);
    rates.putAll(Map.of("c", -20.0, "d", -20.5));
    assertThat(decide(Outcome.PASS).winner()).as("within the pairs' intervals").isEqualTo("c");

    rates.put("d", -30.0);
    Standings byPair = decide(Outcome.PASS);
    assertThat(byPair.winner()).isEqualTo("d");
    assertThat(byPair.conclusion()).contains("it has the rarest worst pair");
    assertThat(byPair.pairs()).extracting(WorstPair::name).containsExactly("c", "d");
  }

  @Test
  void thePromotedHashYieldsToASounderOneOnlyIfThatIsAsFast() {
    enterWeak("promoted", Role.INCUMBENT, 10, 2);
    enterWeak("alike", Role.CANDIDATE, 9.9, 2);
    enter("slower", Role.CANDIDATE, 13);
    enterWeak("peer", Role.PEER, 8, 3);
    Standings stays = decide(Outcome.PASS);
    assertThat(stays.winner()).isEqualTo("promoted");
    assertThat(stays.conclusion())
        .contains("on keys of 1 to 32 bytes")
        .endsWith(
            "It gives up speed to peer, which takes 20% less time, and soundness to slower, which has"
                + " no constructed weakness against 2 and takes 30% more time.");

    enter("sounder", Role.CANDIDATE, 10.1);
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("sounder");
  }

  @Test
  void aRequirementBarsFasterHashes() {
    enterWeak("weak", Role.INCUMBENT, 4, 1);
    enter("paired", Role.CANDIDATE, 5);
    enter("sound", Role.CANDIDATE, 6);
    enter("slow", Role.CANDIDATE, 9);
    rates.put("paired", -20.0);

    criteria = new Criteria(null, 0, null, null);
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("paired");

    criteria = new Criteria(null, 0, -24.0, null);
    Standings standings = decide(Outcome.PASS);
    assertThat(standings.winner()).isEqualTo("sound");
    assertThat(standings.barred())
        .isEqualTo(
            Map.of(
                "weak",
                "it has 1 constructed weakness",
                "paired",
                "two keys collide under 2^-20.0 of seeds"));
    assertThat(standings.pairs()).extracting(WorstPair::name).containsExactly("paired", "sound");

    criteria = new Criteria(null, null, -65.0, null);
    assertThat(decide().conclusion())
        .startsWith("Nobody qualifies")
        .contains("as sound as required");
  }

  @Test
  void aBudgetSeeksThePairOfEachThatPasses() {
    enter("peer", Role.PEER, 1);
    enter("failed", Role.CANDIDATE, 2, 64, false, Outcome.FAIL);
    enter("fast", Role.CANDIDATE, 5);
    criteria = new Criteria(null, null, null, 1L << 20);

    assertThat(decide(Outcome.PASS).pairs())
        .extracting(WorstPair::name)
        .containsExactly("peer", "fast");
  }

  @Test
  void noiseNamesNoWinnerWhereItCouldChangeOne() {
    enter("fast", Role.CANDIDATE, 16);
    enter("noisy", Role.CANDIDATE, 112);
    timings.put("noisy", new Timing(112, 61, 163));
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("fast");

    timings.put("fast", new Timing(16, 12, 71));
    Standings standings = decide();
    assertThat(standings.winner()).isNull();
    assertThat(standings.couldNotRank()).isTrue();
    assertThat(standings.conclusion()).contains("cannot rank", "12.0 to 71.0 ns");
    assertThat(standings.variants()).extracting(VariantResult::rank).containsOnlyNulls();
  }

  @Test
  void aFailedConfirmationPassesTheTurnAndKeepsTheScreening() {
    enter("lucky", Role.CANDIDATE, 4);
    enter("sound", Role.CANDIDATE, 6);
    Standings standings = decide(Outcome.FAIL, Outcome.PASS);
    assertThat(standings.winner()).isEqualTo("sound");
    VariantResult lucky = standings.variants().get(1);
    assertThat(lucky.verdict()).isEqualTo(Outcome.FAIL);
    assertThat(lucky.rank()).isNull();
    assertThat(lucky.screening().verdict()).isEqualTo(Outcome.PASS);
  }

  @Test
  void thePromotedHashStaysWithinTheMargin() {
    enter("promoted", Role.INCUMBENT, 10);
    enter("near", Role.CANDIDATE, 9.6);
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("promoted");
    assertThat(decide(Outcome.FAIL, Outcome.PASS).winner()).isEqualTo("near");
    enter("clear", Role.CANDIDATE, 9.4);
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("clear");
  }

  @Test
  void aNarrowHashWinsOnlyWhereNoWideOneQualifies() {
    enter("narrow", Role.CANDIDATE, 2, 32, false, Outcome.PASS);
    enter("wide", Role.CANDIDATE, 8);
    assertThat(decide(Outcome.PASS).winner()).isEqualTo("wide");
    assertThat(decide(Outcome.FAIL, Outcome.PASS).winner()).isEqualTo("narrow");
  }

  @Test
  void nobodyQualifiesIsAResult() {
    enter("lucky", Role.CANDIDATE, 4);
    Standings standings = decide(Outcome.FAIL);
    assertThat(standings.winner()).isNull();
    assertThat(standings.conclusion()).startsWith("Nobody qualifies");
  }

  @Test
  void aNativeHashIsRankedOnlyWhereNoJavaHashCanWin() {
    enterNative("c-fast", 1);
    enterNative("c-slow", 2);
    enter("peer", Role.PEER, 3);
    assertThat(decide(Outcome.PASS).variants())
        .extracting(VariantResult::rank)
        .containsExactly(1, 2, null);

    enter("java", Role.CANDIDATE, 9);
    Standings mixed = decide(Outcome.PASS);
    assertThat(mixed.winner()).isEqualTo("java");
    assertThat(mixed.variants())
        .extracting(VariantResult::rank)
        .containsExactly(1, null, null, null);
  }

  private void enterNative(String name, double nanos) {
    HashSource source =
        new HashSource.Foreign(
            new NativeHash(name, "f", null, null, 64, false),
            new HashShape("", 64, 64, false, true, null));
    entries.add(
        new Entry(
            new Candidate(
                name, Role.CANDIDATE, "", 64, 64, LazyDefinition.NONE, List.of(name), source),
            trial(Outcome.PASS)));
    timings.put(name, new Timing(nanos, nanos * 0.98, nanos * 1.02, true, null, null, null));
  }

  private void enter(String name, Role role, double nanos) {
    enter(name, role, nanos, 64, false, Outcome.PASS);
  }

  private void enter(
      String name, Role role, double nanos, int width, boolean collides, Outcome verdict) {
    enter(name, role, nanos, width, collides, 0, verdict);
  }

  private void enterWeak(String name, Role role, double nanos, int weaknesses) {
    enter(name, role, nanos, 64, false, weaknesses, Outcome.PASS);
  }

  private void enter(
      String name,
      Role role,
      double nanos,
      int width,
      boolean collides,
      int weaknesses,
      Outcome verdict) {
    Definition definition =
        new Definition(
            "",
            name,
            null,
            List.of(),
            List.of(),
            collides ? List.of("00", "01") : List.of(),
            Collections.nCopies(weaknesses, "A weak seed."));
    entries.add(
        new Entry(
            new Candidate(
                name,
                role,
                "",
                width,
                64,
                LazyDefinition.of(definition),
                List.of(name),
                new HashSource.Ideal()),
            trial(verdict)));
    timings.put(name, new Timing(nanos, nanos * 0.98, nanos * 1.02));
  }

  private Standings decide(Outcome... confirmations) {
    Queue<Outcome> script = new ArrayDeque<>(List.of(confirmations));
    Workers scripted =
        new Workers() {
          @Override
          public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
            return jobs.stream()
                .map(
                    job ->
                        job.resultType()
                            .cast(
                                job instanceof PairJob pair
                                    ? pair(pair.candidate().name())
                                    : trial(script.remove())))
                .toList();
          }
        };
    Standings standings =
        Selection.decide(
            new Lab(Profile.QUICK, 1, null, null, scripted, stage -> done -> {}),
            criteria,
            entries,
            timings);
    assertThat(script).isEmpty();
    return standings;
  }

  private WorstPair pair(String name) {
    Double rate = rates.get(name);
    SeedCount count = rate == null ? null : new SeedCount(9, 99, rate - 1, rate + 1, false, "", "");
    String key = rate == null ? null : "00";
    return new WorstPair(name, 64, 64, key, key, rate, count, null, false, List.of(), 0, null);
  }

  private static Trial trial(Outcome verdict) {
    return Trials.bare("quick", 1, verdict, null);
  }
}
