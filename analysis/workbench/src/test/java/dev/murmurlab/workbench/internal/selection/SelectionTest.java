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
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Role;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Timing;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.Trials;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
  void aTieGoesToNoKnownCollisionAndThenToTheName() {
    enter("a", Role.CANDIDATE, 5.0, 64, true, Outcome.PASS);
    enter("c", Role.CANDIDATE, 5.05);
    enter("b", Role.CANDIDATE, 5.1);
    Standings standings = decide(Outcome.PASS);
    assertThat(standings.winner()).isEqualTo("b");
    assertThat(standings.tied()).containsExactly("c", "a");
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
    timings.put(name, new Timing(nanos, nanos - 0.1, nanos + 0.1, true, null, null, null));
  }

  private void enter(String name, Role role, double nanos) {
    enter(name, role, nanos, 64, false, Outcome.PASS);
  }

  private void enter(
      String name, Role role, double nanos, int width, boolean collides, Outcome verdict) {
    Definition definition =
        new Definition(
            "",
            name,
            null,
            List.of(),
            List.of(),
            collides ? List.of("00", "01") : List.of(),
            List.of());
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
    timings.put(name, new Timing(nanos, nanos - 0.1, nanos + 0.1));
  }

  private Standings decide(Outcome... confirmations) {
    Queue<Outcome> script = new ArrayDeque<>(List.of(confirmations));
    Workers scripted =
        new Workers() {
          @Override
          public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
            return jobs.stream().map(job -> job.resultType().cast(trial(script.remove()))).toList();
          }
        };
    Standings standings =
        Selection.decide(
            new Lab(Profile.QUICK, 1, null, null, scripted, stage -> done -> {}), entries, timings);
    assertThat(script).isEmpty();
    return standings;
  }

  private static Trial trial(Outcome verdict) {
    return Trials.bare("quick", 1, verdict, null);
  }
}
