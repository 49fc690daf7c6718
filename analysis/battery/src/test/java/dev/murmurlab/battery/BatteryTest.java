package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.internal.check.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatteryTest {
  private static final Battery QUICK = Battery.of(Profile.QUICK).withSeed(7);
  private static final TestedHash FLAWED = KnownHashes.published().get("murmur64a");
  private static final Judgement WHOLE = QUICK.withThreads(3).run(FLAWED);

  @Test
  void threadsChangeNothingAndProgressRisesToOne() {
    List<Double> progress = new ArrayList<>();
    Judgement alone = QUICK.withThreads(1).withProgress(progress::add).run(FLAWED);
    assertThat(alone.findings()).isEqualTo(WHOLE.findings()).hasSizeLessThan(200);
    assertThat(alone.figures()).isEqualTo(WHOLE.figures());
    assertThat(progress).isSorted().startsWith(0.0).endsWith(1.0);
  }

  @Test
  void partOfRunGivesTheFindingsOfTheWhole() {
    Set<String> keySets = Set.of("key-flips-3", "slices", "seeds-small");
    for (Check check : Check.values()) {
      assertThat(QUICK.only(Set.of(check.label()), keySets).run(FLAWED).findings())
          .isNotEmpty()
          .isEqualTo(
              WHOLE.findings().stream()
                  .filter(f -> f.check().equals(check.label()) && keySets.contains(f.keys()))
                  .toList());
    }
  }

  @Test
  void anotherSeedGivesOtherKeys() {
    Battery one = QUICK.only(Set.of(), Set.of("cyclic"));
    assertThat(one.withSeed(8).run(FLAWED).findings()).isNotEqualTo(one.run(FLAWED).findings());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void stoppingGivesTheStartOfTheWholeRun(int threads) {
    Judgement stopped = QUICK.withThreads(threads).stoppingAtFirstFailure().run(FLAWED);
    String firstToFail =
        WHOLE.findings().stream().filter(f -> f.verdict() == Verdict.FAIL).toList().get(0).keys();
    assertThat(stopped.findings())
        .isEqualTo(WHOLE.findings().subList(0, stopped.findings().size()))
        .last()
        .matches(finding -> finding.keys().equals(firstToFail));
    assertNoWorkers();
  }

  @Test
  void picturesAreWholeAndSmall() {
    Figures figures = WHOLE.figures();
    assertThat(List.of(figures.avalanche(), figures.independence(), figures.occupancy()))
        .allMatch(map -> map.counts().size() == map.rows() * map.columns())
        .allMatch(map -> map.counts().size() <= 64 * 64);
    assertThat(figures.occupancy().counts().stream().mapToLong(count -> count).sum())
        .isEqualTo(figures.occupancy().samples());
    assertThat(figures.collisions()).extracting(Figures.Collisions::keys).contains("counters");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void whatTheHashThrowsReachesTheCaller(int threads) {
    ArithmeticException thrown = new ArithmeticException("no keys of 40 bytes");
    TestedHash hash =
        TestedHash.of(
            (key, offset, length, seed) -> {
              if (length == 40) {
                throw thrown;
              }
              return length;
            });
    assertThatIllegalStateException()
        .isThrownBy(() -> QUICK.withThreads(threads).run(hash))
        .withMessageContaining("no keys of 40 bytes")
        .withCause(thrown);
    assertNoWorkers();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void anInterruptEndsTheRun(int threads) {
    Battery interrupting =
        QUICK.withThreads(threads).withProgress(done -> Thread.currentThread().interrupt());
    assertThatThrownBy(() -> interrupting.run(FLAWED)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertNoWorkers();
  }

  private static void assertNoWorkers() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("murmurlab-battery"));
  }

  @Test
  void constantHashFailsWithFiniteNumbers() {
    Judgement judgement = QUICK.run(TestedHash.of((key, offset, length, seed) -> 42));
    assertThat(judgement.findings())
        .allMatch(f -> f.keys().equals("slices") || f.verdict() == Verdict.FAIL)
        .allMatch(f -> Double.isFinite(f.log10p()) && f.effect() >= 0 && f.effect() <= 1);
  }

  @Test
  void refusesWhatItCannotRun() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICK.only(Set.of("avalanch"), Set.of()))
        .withMessageContainingAll("'avalanch'", "independence");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICK.only(Set.of(), Set.of("zeros")))
        .withMessageContainingAll("'zeros'", "zeroes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICK.only(Set.of("filter"), Set.of("slices")).run(FLAWED))
        .withMessageContaining("none of the checks");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICK.only(Set.of(), Set.of("user")).run(FLAWED))
        .withMessageContaining("no keys were given");
    assertThatIllegalArgumentException().isThrownBy(() -> QUICK.withThreads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new TestedHash(new IdealHash(), 65, 0));
  }
}
