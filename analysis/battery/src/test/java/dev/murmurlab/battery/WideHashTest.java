package dev.murmurlab.battery;

import static dev.murmurlab.battery.Plantings.SOUND;
import static dev.murmurlab.battery.Plantings.caught;
import static dev.murmurlab.battery.Plantings.mix;
import static dev.murmurlab.battery.Profile.QUICK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.murmurlab.filter.Hash128;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Each half of a 128-bit hash is judged, the halves against each other, and all 128 bits. */
class WideHashTest {
  private interface SecondHalf {
    long of(long first, long second);
  }

  private static TestedHash wide(SecondHalf fault) {
    return TestedHash.of128(
        (key, offset, length, seed, out) -> {
          out[0] = SOUND.hash(key, offset, length, seed);
          out[1] = fault.of(out[0], mix(out[0]));
        });
  }

  @Test
  void aSoundOnePassesWithAsManyFindingsAsANarrowOne() {
    IdealHash first = new IdealHash(1);
    IdealHash second = new IdealHash(2);
    Hash128 ideal =
        (key, offset, length, seed, out) -> {
          out[0] = first.hash(key, offset, length, seed);
          out[1] = second.hash(key, offset, length, seed);
        };
    Battery battery =
        Battery.of(QUICK)
            .only(
                Set.of(),
                Set.of(
                    "short-keys",
                    "slices",
                    "key-flips-8",
                    "seed-flips-3",
                    "counters",
                    "mixed-lengths",
                    "trails",
                    "random-parity",
                    "random-pairs"));
    Judgement judgement = battery.run(TestedHash.of128(ideal));
    assertThat(judgement.findings())
        .allMatch(finding -> finding.verdict() == Verdict.PASS)
        .hasSameSizeAs(battery.run(TestedHash.of(ideal)).findings());
    assertThat(judgement.figures().independence().counts()).hasSize(128 * 128);
    assertThat(battery.glance(TestedHash.of128(ideal)).passed()).isTrue();
  }

  @Test
  void aFaultInTheSecondHalfAlone() {
    TestedHash blind =
        TestedHash.of128(
            (key, offset, length, seed, out) -> {
              out[0] = SOUND.hash(key, offset, length, seed);
              out[1] = SOUND.hash(key, offset, length == 23 ? 22 : length, ~seed);
            });
    assertThat(caught(QUICK, "sanity", "short-keys", blind).summary())
        .contains("in the second half");
    assertThat(caught(QUICK, "collisions", "trails", wide((a, b) -> mix(b >>> 26))).measure())
        .isEqualTo("all 64 bits in the second half");
    assertThat(caught(QUICK, "avalanche", "key-flips-4", wide((a, b) -> b | 8)).witness())
        .contains("output bit 67 ");
  }

  @Test
  void halvesThatDependOnEachOther() {
    assertThat(caught(QUICK, "collisions", "counters", wide((a, b) -> a ^ mix(b >>> 40))).measure())
        .endsWith("in the XOR of the halves");
    TestedHash copied = wide((a, b) -> (b & ~(1L << 30)) | (a >>> 9 & 1) << 30);
    assertThat(caught(QUICK, "independence", "seed-flips-8", copied).witness())
        .contains("output bits 9 and 94");
    assertThat(caught(QUICK, "distribution", "random-parity", copied).witness())
        .contains("mask 0x400000000000000000000200 ");
    TestedHash sometimes =
        wide((a, b) -> b >>> 60 == 0 ? (b & ~(1L << 30)) | (a >>> 9 & 1) << 30 : b);
    assertThat(caught(QUICK, "distribution", "random-pairs", sometimes).witness())
        .contains("output bits 9 and 94");
  }

  @Test
  void keysThatCollideInAll128Bits() {
    TestedHash hash =
        TestedHash.of128(
            (key, offset, length, seed, out) -> {
              boolean same =
                  length == 4
                      && key[offset + 1] == 9
                      && key[offset + 2] == 0
                      && key[offset] >> 1 == 3;
              out[0] = same ? mix(seed) : SOUND.hash(key, offset, length, seed);
              out[1] = mix(out[0]);
            });
    Finding finding = caught(QUICK, "collisions", "counters", hash);
    assertThat(finding.measure()).isEqualTo("all 128 bits");
    assertThat(finding.witness()).contains("hex 06090000", "hex 07090000");
  }

  @Test
  void onlyAHash128HasThatWidth() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new TestedHash(SOUND, 128, 64))
        .withMessageContaining("Hash128");
  }
}
