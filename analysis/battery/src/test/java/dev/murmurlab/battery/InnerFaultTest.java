package dev.murmurlab.battery;

import static dev.murmurlab.battery.Plantings.SOUND;
import static dev.murmurlab.battery.Plantings.mix;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.KeySetTrial;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.Observation;
import dev.murmurlab.battery.internal.check.flip.FlipCheck;
import dev.murmurlab.battery.internal.check.flip.FlipCheck.Screen;
import dev.murmurlab.battery.internal.check.pool.CollisionSearch;
import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.Judge;
import dev.murmurlab.filter.Hash64;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Faults deep inside a key. Their key sets take seconds, so each test runs the part of the standard
 * plan that has the faulty length.
 */
class InnerFaultTest {
  private static final List<KeySetTrial> PLAN =
      TrialPlan.of(Effort.of(Profile.STANDARD), new RunSeeds(0, 64, OptionalLong.empty()), null);

  private static KeySetTrial standard(String keys) {
    return PLAN.stream().filter(trial -> trial.keys().equals(keys)).findAny().orElseThrow();
  }

  private static List<Measurement> failures(KeySetTrial trial, TestedHash hash) {
    return trial.run(new GuardedHash(hash), trial.checks()).stream()
        .filter(each -> each.log10p() <= Judge.FAILING_LOG10P)
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"faint, 17, 64", "inner, 33, 320"})
  void everyBitOfEveryLengthIsFlipped(String kind, int shortest, int longest) {
    List<Screen> screens =
        PLAN.stream()
            .filter(trial -> trial.keys().startsWith(kind))
            .flatMap(trial -> ((FlipCheck) trial).screens().stream())
            .toList();

    assertThat(
            screens.stream()
                .collect(
                    Collectors.groupingBy(
                        screen -> screen.bases().length(),
                        Collectors.flatMapping(
                            screen -> screen.bits().stream(), Collectors.toList()))))
        .isEqualTo(
            IntStream.rangeClosed(shortest, longest)
                .boxed()
                .collect(
                    Collectors.toMap(n -> n, n -> IntStream.range(0, 8 * n).boxed().toList())));
  }

  @ParameterizedTest
  @CsvSource({
    "inner-129-224, 157, 831, 1, 0.84",
    "inner-225-320, 299, 1000, 1, 0.84",
    "faint-17-32, 21, 77, 1, 0.02",
    "faint-17-32, 19, 10, 65, 0.02"
  })
  void oneInnerBitAtOneLength(String keys, int length, int bit, int output, double bias) {
    FlipCheck whole = (FlipCheck) standard(keys);
    List<Screen> part =
        whole.screens().stream().filter(each -> each.bases().length() == length).toList();
    Hash64 faulty = PlantedBiases.avalanche(length, bit, output % 64, bias);
    TestedHash hash =
        output < 64
            ? TestedHash.of(faulty)
            : TestedHash.of128(
                (k, o, n, s, out) -> {
                  out[0] = SOUND.hash(k, o, n, ~s);
                  out[1] = faulty.hash(k, o, n, s);
                });

    Measurement found = failures(new FlipCheck(keys, part, whole.suspects()), hash).get(0);

    Observation.Flips flips = (Observation.Flips) found.observation();
    assertThat(List.of(flips.inputBit(), flips.low(), flips.high()))
        .containsExactly(bit, output, output);
    assertThat(found.effect()).isBetween(0.75 * bias, 1.25 * bias);
  }

  /**
   * Two folded products with a factor in common are XORed. Few factors let them cancel in keys of
   * two bytes. This one does, as a separate C program showed.
   */
  @Test
  void twoLanesWhoseChangesCancel() {
    long[] offsets = {0x2d358dccaa6c78a5L, 0x8bb84b93962eacc9L};
    long factor = folded(offsets[0], 48 ^ offsets[1]);
    Hash64 lanes =
        (key, offset, length, seed) -> {
          long joined = 0;
          for (int lane = 0; lane < offsets.length; lane++) {
            int at = offset + 16 * lane;
            joined ^=
                folded(
                    KeyBuffer.wordAt(key, at) ^ offsets[lane],
                    KeyBuffer.wordAt(key, at + 8) ^ factor ^ seed);
          }
          return mix(joined);
        };
    CollisionSearch whole = (CollisionSearch) standard("byte-lanes");

    Measurement found =
        failures(
                new CollisionSearch(whole.keys(), whole.pools().subList(0, 1), whole.seeding()),
                TestedHash.of(lanes))
            .get(0);

    assertThat(whole.pools()).extracting(Pool::length).contains(32, 48, 64);
    assertThat(found.observation().inputs())
        .extracting(input -> input.hex().substring(12, 14))
        .containsExactly("86", "b8");
  }

  private static long folded(long a, long b) {
    return (a * b) ^ (Math.multiplyHigh(a, b) + ((a >> 63) & b) + ((b >> 63) & a));
  }
}
