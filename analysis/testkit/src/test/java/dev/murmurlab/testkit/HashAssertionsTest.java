package dev.murmurlab.testkit;

import static dev.murmurlab.testkit.HashAssertions.assertPasses;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.filter.Hash64;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HashAssertionsTest {
  private static final Battery SANITY = Battery.of(Profile.QUICK).only(Set.of("sanity"), Set.of());

  @Test
  void aFailureShowsTheWitnessAndHowToRepeatIt() {
    TestedHash hash = TestedHash.of(Hashes::skipsTheLastOfFifteen);
    Finding first = SANITY.run(hash).failures().get(0);

    assertThatThrownBy(() -> assertPasses(SANITY, hash))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll(
            first.summary(),
            "witness: " + first.witness(),
            ".only(Set.of(\"sanity\"), Set.of(\"" + first.keys() + "\"))")
        .hasMessageNotContaining("new TestedHash");
  }

  @Test
  void aNarrowHashIsToldToStateItsWidthsAndThenPasses() {
    assertThatThrownBy(() -> assertPasses(SANITY, TestedHash.of(Hashes::narrow)))
        .hasMessageContaining("new TestedHash(hash, 32, 32)");
    assertPasses(Profile.QUICK, new TestedHash(Hashes::narrow, 32, 32));
  }

  @Test
  void aHashWithANarrowSeedIsToldToStateItAndThenPasses() {
    Hash64 hash = (key, at, length, seed) -> Hashes.SOUND.hash(key, at, length, seed & 0xffffffffL);
    assertThatThrownBy(() -> assertPasses(SANITY, TestedHash.of(hash)))
        .hasMessageContaining("new TestedHash(hash, 64, seedWidth)");
    assertPasses(SANITY, new TestedHash(hash, 64, 32));
  }

  @Test
  void tooFewKeysDoNotPassInSilence() {
    UserKeys.Builder keys = UserKeys.builder();
    keys.add(new byte[] {1}, 0, 1);
    Battery battery =
        Battery.of(Profile.QUICK).withKeys(keys.build()).only(Set.of(), Set.of("user"));

    assertThatThrownBy(() -> assertPasses(battery, TestedHash.of(Hashes.SOUND)))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("No check could judge your keys");
  }

  @Test
  void aRunThatJudgedNothingIsNoPass() {
    Battery battery = Battery.of(Profile.QUICK).only(Set.of(), Set.of("seed-flips-8"));

    assertThatThrownBy(() -> assertPasses(battery, new TestedHash(Hashes.SOUND, 64, 0)))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("Nothing could be judged: the hash takes no seed");
  }
}
