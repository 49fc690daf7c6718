package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FindingTest {
  private static final Battery SMALL = Battery.of(Profile.QUICK).withDepth(-4);
  private static final Hash64 IDEAL = new IdealHash();

  /** Blind to trailing zeros, to the seed's top bit and to the low bit of every byte. */
  private static final Hash64 BLIND =
      (key, offset, length, seed) -> {
        byte[] seen = new byte[length];
        int end = 0;
        for (int i = 0; i < length; i++) {
          seen[i] = (byte) (key[offset + i] & ~1);
          end = seen[i] == 0 ? end : i + 1;
        }
        return IDEAL.hash(seen, 0, end, seed << 1);
      };

  @Test
  void theInputsOfAWitnessCollideTwoByTwo() {
    Judgement judgement =
        SMALL
            .only(Set.of("sanity", "collisions"), Set.of("short-keys", "near-keys"))
            .run(TestedHash.of(BLIND));

    assertThat(judgement.failures()).hasSize(4);
    for (Finding failure : judgement.failures()) {
      List<Finding.Input> inputs = failure.witnessInputs();
      assertThat(inputs).as(failure.summary()).isNotEmpty().doesNotHaveDuplicates();
      for (int i = 0; i < inputs.size(); i += 2) {
        assertThat(hash(inputs.get(i))).as(failure.witness()).isEqualTo(hash(inputs.get(i + 1)));
      }
    }
  }

  @Test
  void theInputsOfAFlipDifferInTheBitThatTheWitnessNames() {
    Finding failure =
        SMALL
            .only(Set.of("avalanche"), Set.of("key-flips-1"))
            .run(TestedHash.of(BLIND))
            .failures()
            .get(0);

    List<BigInteger> keys =
        failure.witnessInputs().stream().map(input -> new BigInteger(input.key(), 16)).toList();
    assertThat(failure.witness()).startsWith("bit 0 of byte 0");
    assertThat(keys.get(0).xor(keys.get(1))).isOne();
  }

  @Test
  void aRunThatJudgedNothingHasNotPassedAndSaysWhy() {
    UserKeys.Builder keys = UserKeys.builder();
    for (int i = 0; i < 200; i++) {
      keys.add(new byte[] {(byte) i}, 0, 1);
    }
    Judgement few =
        SMALL.withKeys(keys.build()).only(Set.of(), Set.of("user")).run(TestedHash.of(IDEAL));

    assertThat(few.passed()).isFalse();
    assertThat(few.failures()).isEmpty();
    assertThat(few.findings())
        .extracting(Finding::unjudged)
        .containsOnly(Finding.Unjudged.TOO_FEW_KEYS);
    assertThat(reasons(new TestedHash(IDEAL, 64, 0), "seed-flips-8"))
        .containsOnly(Finding.Unjudged.NO_SEED);
    assertThat(reasons(new TestedHash(IDEAL, 64, 0), "seeds-sparse"))
        .containsOnly(Finding.Unjudged.NO_SEED);
    assertThat(reasons(new TestedHash(IDEAL, 16, 64), "counters"))
        .containsExactly(null, null, Finding.Unjudged.TOO_NARROW);
  }

  private static List<Finding.Unjudged> reasons(TestedHash hash, String keySet) {
    return SMALL.only(Set.of(), Set.of(keySet)).run(hash).findings().stream()
        .map(Finding::unjudged)
        .toList();
  }

  private static long hash(Finding.Input input) {
    byte[] key = HexFormat.of().parseHex(input.key());
    return BLIND.hash(key, 0, key.length, input.seed());
  }
}
