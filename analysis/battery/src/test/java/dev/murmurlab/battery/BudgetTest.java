package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.filter.Hash64;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static final Duration AMPLE = Duration.ofHours(1);
  private static final Battery FLIPS =
      Battery.of(Profile.QUICK).only(Set.of("avalanche"), Set.of("key-flips-8"));
  private static final TestedHash SOUND = TestedHash.of(Hash64.promoted());

  @Test
  void itClimbsUntilAFaultShowsThatTheProfileMisses() {
    TestedHash faint = TestedHash.of(PlantedBiases.avalanche(0.02));
    Judgement plain = FLIPS.run(faint);
    assertThat(plain.passed()).isTrue();

    Judgement climbed = FLIPS.withBudget(AMPLE).run(faint);
    assertThat(climbed.passed()).isFalse();
    assertThat(climbed.depth()).isBetween(2, 6);
    assertThat(climbed.strength().log2()).isGreaterThan(plain.strength().log2());
    assertThat(FLIPS.withDepth(climbed.depth()).run(faint).failures())
        .isEqualTo(climbed.failures());
  }

  @Test
  void whenTheTimeIsUpItGivesTheLastWholeRungAndLeavesNoThread() {
    List<Double> progress = new ArrayList<>();
    Thread caller = Thread.currentThread();
    Judgement judgement =
        FLIPS
            .withThreads(1)
            .withBudget(Duration.ofMillis(500))
            .withProgress(
                done -> {
                  assertThat(Thread.currentThread()).isSameAs(caller);
                  progress.add(done);
                })
            .run(SOUND);

    assertThat(judgement.findings())
        .isEqualTo(FLIPS.withDepth(judgement.depth()).run(SOUND).findings());
    assertThat(judgement.strength().atLeast()).isTrue();
    assertThat(progress).isSorted().endsWith(1.0);
    assertThat(Thread.interrupted()).isFalse();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("murmurlab-battery"));
  }

  @Test
  void theFirstRungIsFinishedInAnyBudget() {
    Judgement judgement =
        Battery.of(Profile.STANDARD)
            .only(Set.of(), Set.of("counters"))
            .withBudget(Duration.ofNanos(1))
            .run(SOUND);
    assertThat(judgement.depth()).isEqualTo(-5);
    assertThat(judgement.findings()).hasSize(3).allMatch(each -> each.verdict() == Verdict.PASS);
  }

  @Test
  void itEndsWhenNothingCanGrow() {
    Battery parity = Battery.of(Profile.QUICK).only(Set.of(), Set.of("random-parity"));
    assertThat(parity.withBudget(AMPLE).run(SOUND).depth()).isZero();
  }

  @Test
  void aHashThatThrowsAndAnInterruptBothEndIt() {
    TestedHash throwing =
        TestedHash.of(
            (key, offset, length, seed) -> {
              throw new ArithmeticException();
            });
    assertThatThrownBy(() -> FLIPS.withBudget(AMPLE).run(throwing))
        .isInstanceOf(TestedHashException.class)
        .hasCauseInstanceOf(ArithmeticException.class);
    Battery interrupted =
        FLIPS.withBudget(AMPLE).withProgress(done -> Thread.currentThread().interrupt());
    assertThatThrownBy(() -> interrupted.run(SOUND)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
