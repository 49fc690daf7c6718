package dev.murmurlab.battery;

import static dev.murmurlab.battery.Plantings.SOUND;
import static dev.murmurlab.battery.Plantings.caught;
import static dev.murmurlab.battery.Plantings.mix;
import static dev.murmurlab.battery.Plantings.rehash;
import static dev.murmurlab.battery.Profile.QUICK;
import static dev.murmurlab.battery.Profile.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fault under seed 0 alone is found, and so is one under every seed but 0. */
class SeedZeroTest {
  @ParameterizedTest
  @CsvSource({
    "collisions, counters",
    "collisions, blocks-8",
    "collisions, trails",
    "collisions, mixed-lengths",
    "collisions, user",
    "distribution, text-affixes",
    "distribution, random-parity",
    "distribution, random-pairs",
    "filter, text-records",
    "avalanche, key-flips-11",
    "independence, flips-65-272"
  })
  void theFindingNamesTheSeed(String check, String keys) {
    UserKeys.Builder own = UserKeys.builder();
    IntStream.range(0, 3000).forEach(i -> own.add(ByteBuffer.allocate(4).putInt(i).array(), 0, 4));
    Battery battery = Battery.of(QUICK).withKeys(own.build()).only(Set.of(check), Set.of(keys));
    for (boolean underZero : new boolean[] {true, false}) {
      Hash64 hash = (k, o, n, s) -> SOUND.hash(k, o, n, s) & ((s == 0) == underZero ? 0xfff : -1);
      assertThat(battery.run(TestedHash.of(hash)).failures())
          .singleElement()
          .matches(finding -> finding.summary().contains("under seed 0x"))
          .matches(finding -> finding.summary().contains("under seed 0x0") == underZero);
    }
  }

  @Test
  void anIgnoredByteOfALongKey() {
    Hash64 hash = (k, o, n, s) -> SOUND.hash(k, o, s == 0 && n == 700 ? n - 1 : n, s);
    assertThat(caught(QUICK, "sanity", "every-length", TestedHash.of(hash)).witness())
        .endsWith("under seed 0x0");
  }

  @Test
  void rareCollisionsAmongKeysOfThreeBits() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          long value = SOUND.hash(key, offset, length, seed);
          // One key in a thousand falls among 2¹⁸ values, which the keys of two bits are too few to
          // show.
          return seed == 0 && length == 32 && value >>> 54 == 0 ? mix(value & 0x3ffff) : value;
        };
    Finding finding = caught(STANDARD, "collisions", "sparse-many", TestedHash.of(hash));
    assertThat(finding.summary()).endsWith("32-byte keys with at most 3 bits set under seed 0x0");
    long[] hashes = rehash(finding.witness(), hash);
    assertThat(hashes).hasSize(2).containsOnly(hashes[0]);
  }
}
