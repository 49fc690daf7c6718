package dev.murmurlab.testkit;

import static dev.murmurlab.testkit.HashAssertions.assertFits;
import static dev.murmurlab.testkit.Hashes.SOUND;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.battery.BucketTable;
import dev.murmurlab.battery.Reduction;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.battery.UserKeys;
import org.junit.jupiter.api.Test;

class FitAssertionsTest {
  private static final TestedHash TRIPLED =
      TestedHash.of(
          (key, offset, length, seed) -> (SOUND.hash(key, offset, length, seed) >>> 2) * 3);

  @Test
  void oneHashFitsOneTableAndNotAnother() {
    assertFits(BucketTable.of(13, Reduction.MOD), TRIPLED, keys(1000), 0);
    assertThatThrownBy(() -> assertFits(BucketTable.of(12, Reduction.MOD), TRIPLED, keys(1000), 0))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("multiple of 3", "13 buckets", "empty buckets: 8 (ideal 0.0)");
  }

  @Test
  void tooFewKeysAreNoPass() {
    assertThatThrownBy(() -> assertFits(BucketTable.of(13, Reduction.MOD), TRIPLED, keys(3), 0))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("Too few keys");
  }

  private static UserKeys keys(int count) {
    UserKeys.Builder keys = UserKeys.builder();
    for (int i = 0; i < count; i++) {
      byte[] key = ("user" + i).getBytes(UTF_8);
      keys.add(key, 0, key.length);
    }
    return keys.build();
  }
}
