package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StrengthTest {
  private static final Battery QUICK = Battery.of(Profile.QUICK);
  private static final TestedHash SOUND = TestedHash.of(Hash64.promoted());

  private static double measured(Battery battery, TestedHash hash) {
    Strength strength = battery.run(hash).strength();
    assertThat(strength.atLeast()).isFalse();
    return strength.log2();
  }

  private static void assertHalvingAddsTwo(
      Battery battery, DoubleFunction<TestedHash> planted, double... sizes) {
    double before = Double.NaN;
    for (double size : sizes) {
      double strength = measured(battery.withSeed(1), planted.apply(size));
      assertThat(measured(battery.withSeed(2), planted.apply(size)))
          .as("another seed at %s", size)
          .isCloseTo(strength, within(1.0));
      if (!Double.isNaN(before)) {
        assertThat(strength - before).as("the step to %s", size).isCloseTo(2, within(1.0));
      }
      before = strength;
    }
  }

  private static Battery only(String check, String keySet) {
    return QUICK.only(Set.of(check), Set.of(keySet));
  }

  @Test
  void halvingAnAvalancheBiasAddsTwo() {
    assertHalvingAddsTwo(
        only("avalanche", "key-flips-8"),
        b -> TestedHash.of(PlantedBiases.avalanche(b)),
        1,
        0.5,
        0.25,
        0.125);
  }

  @Test
  void halvingACorrelationAddsTwo() {
    assertHalvingAddsTwo(
        only("independence", "key-flips-8").withHashSeed(7),
        b -> TestedHash.of(PlantedBiases.independence(b)),
        0.5,
        0.25,
        0.125);
  }

  @Test
  void halvingABiasOfOneBitAddsTwo() {
    assertHalvingAddsTwo(
        only("distribution", "random"),
        b -> TestedHash.of(PlantedBiases.distribution(b)),
        0.25,
        0.125,
        0.0625,
        0.03125,
        0.015625);
  }

  @Test
  void fourMoreBitsOfEntropyAddTwo() {
    assertHalvingAddsTwo(
        only("collisions", "random"),
        bits -> TestedHash.of(PlantedBiases.entropy((int) bits)),
        24,
        28,
        32);
  }

  @Test
  void aBiasInTheSecondHalfOf128BitsIsMeasured() {
    assertHalvingAddsTwo(
        only("distribution", "counters"),
        bias -> {
          Hash64 second = PlantedBiases.distribution(bias);
          Hash128 both =
              (key, offset, length, seed, out) -> {
                out[0] = SOUND.hash().hash(key, offset, length, ~seed);
                out[1] = second.hash(key, offset, length, seed);
              };
          return TestedHash.of128(both);
        },
        0.25,
        0.125);
  }

  @Test
  void theUsersKeysCountAsTheyAre() {
    UserKeys.Builder keys = UserKeys.builder();
    IntStream.range(0, 1 << 14)
        .mapToObj(i -> ("key " + i).getBytes(StandardCharsets.UTF_8))
        .forEach(key -> keys.add(key, 0, key.length));
    Battery user = only("distribution", "user").withKeys(keys.build()).withHashSeed(0);
    assertThat(user.run(SOUND).strength()).isEqualTo(new Strength(14, true));
    // A bit with a bias of 1/4 is 6.6 deviations out after (6.6 × 4)² = 2^9.4 keys.
    assertThat(measured(user, TestedHash.of(PlantedBiases.distribution(0.25))))
        .isCloseTo(9.4, within(1.0));
  }

  /** Strength is worked out from one rung. This climbs the rungs, and sees that it was right. */
  @Test
  void aHashPassesBelowItsStrengthAndFailsAboveIt() {
    assertFailsFromItsStrength("avalanche", PlantedBiases.avalanche(0.1));
    assertFailsFromItsStrength("distribution", PlantedBiases.distribution(0.012));
  }

  private static void assertFailsFromItsStrength(String check, Hash64 planted) {
    Battery battery = QUICK.only(Set.of(check), Set.of()).withHashSeed(0);
    TestedHash hash = TestedHash.of(planted);
    int depth = (int) Math.round(measured(battery, hash)) - 20;
    assertThat(battery.withDepth(depth - 2).run(hash).passed()).as("%s below", check).isTrue();
    assertThat(battery.withDepth(depth + 1).run(hash).passed()).as("%s above", check).isFalse();
  }

  @Test
  void aPassHasOneBoundForAllChecksWhichFollowsTheDepth() {
    Judgement judgement = QUICK.withDepth(-3).run(SOUND);
    assertThat(judgement.depth()).isEqualTo(-3);
    assertThat(judgement.strength()).isEqualTo(new Strength(17, true)).hasToString("at least 17.0");
    assertThat(judgement.strengthByCheck())
        .containsOnlyKeys(
            "sanity", "distribution", "avalanche", "independence", "collisions", "filter")
        .allSatisfy((check, strength) -> assertThat(strength).isEqualTo(judgement.strength()));
  }

  @Test
  void aCheckKeepsItsStrengthWhenItRunsAlone() {
    TestedHash murmur = KnownHashes.published().get("murmur64a");
    Judgement whole = QUICK.withDepth(-3).run(murmur);
    assertThat(whole.strengthByCheck().values())
        .contains(whole.strength(), new Strength(17, true))
        .allMatch(each -> each.log2() >= whole.strength().log2() && each.log2() <= 17);
    Judgement alone = QUICK.withDepth(-3).only(Set.of("avalanche"), Set.of()).run(murmur);
    assertThat(alone.strengthByCheck()).containsOnlyKeys("avalanche");
    assertThat(alone.strength()).isEqualTo(whole.strengthByCheck().get("avalanche"));
  }

  @Test
  void aStoppedRunClaimsNoBoundForChecksThatItDidNotFinish() {
    Judgement stopped =
        QUICK.stoppingAtFirstFailure().run(KnownHashes.published().get("murmur64a"));
    assertThat(stopped.strengthByCheck().values()).isNotEmpty().noneMatch(Strength::atLeast);
  }

  /** The shorter the shift, the more low bits a flip leaves as they were. */
  @Test
  void faultsThatShowInEveryFlipAreStillRanked() {
    Battery flips = only("independence", "key-flips-8");
    List<Double> strengths =
        IntStream.of(4, 12, 20)
            .mapToObj(
                shift -> {
                  TestedHash hash =
                      TestedHash.of(
                          (key, offset, length, seed) -> {
                            long word = KeyBuffer.wordAt(key, offset);
                            word = (word ^ (word >>> shift)) * 0xc6a4a7935bd1e995L;
                            return word ^ (word >>> shift);
                          });
                  assertThat(flips.run(hash).failures().get(0).effect()).isEqualTo(1);
                  return measured(flips, hash);
                })
            .toList();
    assertThat(strengths).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aDepthOutOfRangeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> QUICK.withDepth(-5))
        .withMessage("the depth of quick must be from -4 to 12, not -5");
  }
}
