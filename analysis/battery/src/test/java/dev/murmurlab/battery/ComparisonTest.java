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
  private static final Finding SHARED =
      run("distribution", "random-parity", 0, (k, o, n, s) -> 0).get(0);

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

  private static List<Change> acrossSeeds(List<Finding> a, List<Finding> b) {
    return Comparison.acrossSeeds(a, b).experiments().stream().map(Experiment::change).toList();
  }

  private static List<Change> besideASharedFault(List<Finding> a, List<Finding> b) {
    return changes(List.of(a.get(0), SHARED), List.of(b.get(0), SHARED));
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
    runs.forEach(a -> runs.forEach(b -> assertThat(acrossSeeds(a, b)).containsExactly(SAME)));
    runs.forEach(a -> runs.forEach(b -> assertThat(besideASharedFault(a, b)).containsOnly(SAME)));

    List<Finding> sound = run(check, keys, 1, SOUND);
    List<Finding> failing = run(check, keys, 1, plain);
    List<Finding> worse = run(check, keys, 1, gross);
    assertThat(besideASharedFault(sound, failing)).containsExactly(WORSE, SAME);
    runs.forEach(
        b ->
            assertThat(changes(sound, b))
                .containsExactly(b.get(0).verdict() == Verdict.FAIL ? WORSE : SAME));
    assertThat(changes(failing, run(check, keys, 4, plain))).containsExactly(SAME);
    assertThat(changes(failing, worse)).containsExactly(WORSE);
    assertThat(changes(worse, failing)).containsExactly(BETTER);
  }

  @Test
  void aPairThatCollidesUnderSomeSeedsIsMetByLuck() {
    Hash64 sometimes =
        (k, o, n, s) -> SOUND.hash(k, o, n == 200 && k[o] == 7 && s % 3 == 1 ? 199 : n, s);
    List<Finding> missed = run("collisions", "mixed-lengths", 0, sometimes);
    List<Finding> met = run("collisions", "mixed-lengths", 2, sometimes);

    assertThat(List.of(missed.get(0).verdict(), met.get(0).verdict()))
        .containsExactly(Verdict.PASS, Verdict.FAIL);
    assertThat(acrossSeeds(missed, met)).containsExactly(SAME);
    assertThat(changes(run("collisions", "mixed-lengths", 2, SOUND), met)).containsExactly(WORSE);
  }

  @Test
  void acrossSeedsAPoolCountsIfItIsGrossOrNotAlone() {
    Battery battery =
        Battery.of(Profile.QUICK).only(Set.of("collisions"), Set.of("cyclic", "complements"));
    List<Finding> sound = battery.run(TestedHash.of(SOUND)).findings();
    List<Finding> plain =
        battery.withSeed(1).run(TestedHash.of(PlantedBiases.entropy(19))).findings();
    List<Finding> gross =
        battery.withSeed(1).run(TestedHash.of(PlantedBiases.entropy(12))).findings();

    assertThat(acrossSeeds(sound, plain)).containsExactly(WORSE, WORSE);
    assertThat(acrossSeeds(sound.subList(0, 1), plain.subList(0, 1))).containsExactly(SAME);
    assertThat(acrossSeeds(sound.subList(0, 1), gross.subList(0, 1))).containsExactly(WORSE);
  }

  @Test
  void aBrokenRuleThatBothShareHidesNoOther() {
    Hash64 shortSeed = (k, o, n, s) -> SOUND.hash(k, o, n, s << 1);
    Hash64 alsoBlind = (k, o, n, s) -> shortSeed.hash(k, o, n == 23 ? 22 : n, s);

    Comparison comparison =
        Comparison.of(
            run("sanity", "short-keys", 1, shortSeed), run("sanity", "short-keys", 1, alsoBlind));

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
