package dev.murmurlab.battery;

import static dev.murmurlab.battery.Plantings.SOUND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.murmurlab.filter.Hash64;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyLengthTest {
  private static final Battery SMALL = Battery.of(Profile.QUICK).withDepth(-4);

  /** A repeated key in any pool would be a collision, so a pass also shows that there is none. */
  @ParameterizedTest
  @CsvSource({"1, 64", "1, 0", "2, 64", "3, 32", "8, 64", "20, 0", "40, 64"})
  void aSoundHashPassesAndIsGivenNoOtherLength(int bytes, int seedWidth) {
    Hash64 fixed =
        (key, offset, length, seed) -> {
          if (length != bytes) {
            throw new IllegalArgumentException("length " + length);
          }
          return SOUND.hash(key, offset, length, seed);
        };
    Battery battery = SMALL.withKeyLength(bytes);
    TestedHash hash = new TestedHash(fixed, 64, seedWidth);

    assertThat(battery.run(hash).passed()).isTrue();
    assertThat(battery.glance(hash).passed()).isTrue();
  }

  @Test
  void aFaultAtThatLengthFailsEveryCheck() {
    TestedHash blind = TestedHash.of((k, o, n, s) -> SOUND.hash(k, o, n - 1, s));

    assertThat(SMALL.withKeyLength(20).run(blind).failures())
        .extracting(Finding::check)
        .contains("sanity", "avalanche", "independence", "distribution", "collisions", "filter");
  }

  @Test
  void refusesOtherLengths() {
    Battery sixteen = SMALL.withKeyLength(16).only(Set.of("collisions"), Set.of());
    UserKeys keys = UserKeys.builder().add(new byte[16], 0, 16).add(new byte[16], 0, 5).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> sixteen.withKeys(keys).run(TestedHash.of(SOUND)))
        .withMessageContainingAll("16", "5 bytes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sixteen.run(TestedHash.ofMixer(Mixers::mx3, 64)))
        .withMessageContainingAll("16", "8 bytes");
    assertThatIllegalArgumentException().isThrownBy(() -> SMALL.withKeyLength(0));
    assertThatIllegalArgumentException().isThrownBy(() -> SMALL.withKeyLength(4097));
  }
}
