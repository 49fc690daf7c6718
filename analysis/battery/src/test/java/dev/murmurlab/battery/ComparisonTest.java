package dev.murmurlab.battery;

import static dev.murmurlab.battery.Comparison.Change.BETTER;
import static dev.murmurlab.battery.Comparison.Change.INCOMPARABLE;
import static dev.murmurlab.battery.Comparison.Change.SAME;
import static dev.murmurlab.battery.Comparison.Change.WORSE;
import static dev.murmurlab.battery.Plantings.SOUND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Comparison.Change;
import dev.murmurlab.battery.Comparison.Experiment;
import dev.murmurlab.filter.Hash64;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ComparisonTest {
  private static List<Finding> run(String check, String keys, long seed, Hash64 hash) {
    return Battery.of(Profile.QUICK)
        .withThreads(1)
        .withSeed(seed)
        .only(Set.of(check), Set.of(keys))
        .run(TestedHash.of(hash))
        .findings();
  }

  private static List<Change> changes(List<Finding> a, List<Finding> b) {
    return Comparison.of(a, b).experiments().stream().map(Experiment::change).toList();
  }

  /** Each kind of fault at the line, well past it, and several times as large again. */
  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            "avalanche",
            "key-flips-8",
            PlantedBiases.avalanche(0.045),
            PlantedBiases.avalanche(0.2),
            PlantedBiases.avalanche(0.8)),
        Arguments.of(
            "distribution",
            "cyclic",
            PlantedBiases.distribution(0.04),
            PlantedBiases.distribution(0.2),
            PlantedBiases.distribution(0.8)),
        Arguments.of(
            "collisions",
            "cyclic",
            PlantedBiases.entropy(30),
            PlantedBiases.entropy(21),
            PlantedBiases.entropy(16)));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultCountsIfItIsNewOrClearlyLargerButNotIfLuckDecides(
      String check, String keys, Hash64 marginal, Hash64 plain, Hash64 gross) {
    List<List<Finding>> runs =
        LongStream.range(0, 10).mapToObj(seed -> run(check, keys, seed, marginal)).toList();
    assertThat(runs).extracting(run -> run.get(0).verdict()).contains(Verdict.PASS, Verdict.FAIL);
    runs.forEach(a -> runs.forEach(b -> assertThat(changes(a, b)).containsExactly(SAME)));

    List<Finding> sound = run(check, keys, 1, SOUND);
    List<Finding> failing = run(check, keys, 2, plain);
    List<Finding> worse = run(check, keys, 3, gross);
    assertThat(changes(sound, failing)).containsExactly(WORSE);
    assertThat(changes(failing, run(check, keys, 4, plain))).containsExactly(SAME);
    assertThat(changes(failing, worse)).containsExactly(WORSE);
    assertThat(changes(worse, failing)).containsExactly(BETTER);
  }

  @Test
  void aBrokenRuleThatBothShareHidesNoOther() {
    Hash64 shortSeed = (k, o, n, s) -> SOUND.hash(k, o, n, s << 1);
    Hash64 alsoBlind = (k, o, n, s) -> shortSeed.hash(k, o, n == 23 ? 22 : n, s);

    Comparison comparison =
        Comparison.of(
            run("sanity", "short-keys", 1, shortSeed), run("sanity", "short-keys", 2, alsoBlind));

    assertThat(comparison.with(SAME))
        .extracting(each -> each.b().measure())
        .containsExactly("seed bits");
    assertThat(comparison.with(WORSE).get(0).summary())
        .startsWith("sanity on short-keys: A passes; B fails")
        .contains("ignores input bytes");
  }

  @Test
  void whatOneRunLacksOrCouldNotJudgeIsLeftOut() {
    Battery battery = Battery.of(Profile.QUICK).withDepth(-4);
    List<Finding> seedless =
        battery
            .only(Set.of("avalanche"), Set.of("seed-flips-3", "key-flips-1"))
            .run(new TestedHash(SOUND, 64, 0))
            .findings();
    List<Finding> constant =
        battery
            .only(Set.of("avalanche"), Set.of("seed-flips-3", "key-flips-2"))
            .run(TestedHash.of((k, o, n, s) -> 0))
            .findings();

    Comparison comparison = Comparison.of(seedless, constant);

    assertThat(comparison.with(INCOMPARABLE))
        .isEqualTo(comparison.experiments())
        .extracting(Experiment::keys)
        .containsExactly("seed-flips-3", "key-flips-1", "key-flips-2");
  }
}
