package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.murmurlab.battery.internal.keys.KeyBuffer;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.keys.sets.CounterKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class MixerTest {
  private static final Battery SMALL = Battery.of(Profile.QUICK).withDepth(-3);

  private static Strength strength(LongUnaryOperator mixer) {
    return SMALL.run(TestedHash.ofMixer(mixer, 64)).strength();
  }

  /** PractRand fails them at 2^14, 2^16 and 2^22 bytes, and the last two not before 2^42. */
  @Test
  void publishedMixersComeOutInThePublishedOrder() {
    Strength rrmxmx = strength(Mixers::rrmxmx);
    assertThat(rrmxmx.atLeast()).isFalse();
    assertThat(List.of(strength(Mixers::fmix64), strength(Mixers::mix13)))
        .allMatch(each -> !each.atLeast() && each.log2() < rrmxmx.log2() - 2);
    assertThat(List.of(strength(Mixers::nasam), strength(Mixers::mx3)))
        .allMatch(each -> each.atLeast() && each.log2() > rrmxmx.log2() + 2);
  }

  @Test
  void aRandomPermutationPasses() {
    for (int width : new int[] {32, 64}) {
      assertThat(SMALL.run(Mixers.ideal(width, 1)).findings())
          .hasSizeGreaterThan(10)
          .allMatch(finding -> finding.verdict() == Verdict.PASS);
    }
  }

  @Test
  void aMixerThatLosesInputsFailsWithTwoWordsThatCollide() {
    LongUnaryOperator lossy = word -> Mixers.mx3(word == 0x456 ? 0x123 : word);
    Finding failure =
        SMALL
            .only(Set.of("collisions"), Set.of("counters"))
            .run(TestedHash.ofMixer(lossy, 64))
            .failures()
            .get(0);
    assertThat(failure.witness()).isEqualTo("0x123 and 0x456 agree in all 64 bits");
  }

  @Test
  void countersAreReversedComplementedRotatedAndStrided() {
    CounterKeys narrow = new CounterKeys(32, 3);
    assertThat(words(narrow.rotations(false, false).toList().get(1)))
        .containsExactly(0L, 0x80000000L, 1L);
    assertThat(words(narrow.rotations(true, true).toList().get(4)))
        .containsExactly(0xffffffffL, 0xf7ffffffL, 0xfbffffffL);
    assertThat(words(new CounterKeys(64, 3).rotations(true, false).toList().get(0)))
        .containsExactly(0L, 1L << 63, 1L << 62);
    assertThat(narrow.strides().map(pool -> words(pool).get(1)))
        .contains(3L, 9L, 0x55555555L, 0x80000001L)
        .doesNotHaveDuplicates()
        .allMatch(stride -> stride % 2 == 1);
  }

  private static List<Long> words(Pool pool) {
    List<Long> words = new ArrayList<>();
    pool.inputs().accept((key, length, seed) -> words.add(KeyBuffer.wordAt(key, KeyBuffer.MARGIN)));
    return words;
  }

  @Test
  void whatAMixerLacksIsRefused() {
    TestedHash mixer = TestedHash.ofMixer(Mixers::mx3, 64);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.only(Set.of(), Set.of("zeroes")).run(mixer))
        .withMessageContainingAll("a mixer has none", "counters-strided");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SMALL.only(Set.of("filter"), Set.of()).run(mixer))
        .withMessageContaining("runs on a mixer");
    assertThatIllegalArgumentException().isThrownBy(() -> TestedHash.ofMixer(word -> word, 16));
  }
}
