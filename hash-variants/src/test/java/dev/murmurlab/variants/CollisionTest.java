package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import dev.murmurlab.filter.Hash64;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
  private static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex);
  }

  @Test
  void findsTheKnownPairOfTheRepairedHash() {
    assertThat(Catalogue.variant("murmur64a-repaired").seedIndependentCollision())
        .contains(new Collision("00".repeat(16), "0000bd199be5a78e".repeat(2)));
  }

  @Test
  void theMurmur3PairsCollideInGuava() {
    Collision narrow = Catalogue.variant("murmur3-32").seedIndependentCollision().orElseThrow();
    Collision wide = Catalogue.variant("murmur3-128").seedIndependentCollision().orElseThrow();
    for (int seed = -50; seed < 50; seed++) {
      assertThat(Hashing.murmur3_32_fixed(seed).hashBytes(bytes(narrow.first())))
          .isEqualTo(Hashing.murmur3_32_fixed(seed).hashBytes(bytes(narrow.second())));
      assertThat(Hashing.murmur3_128(seed).hashBytes(bytes(wide.first())))
          .isEqualTo(Hashing.murmur3_128(seed).hashBytes(bytes(wide.second())));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extends = 'repaired-rotate'",
        "extends = 'repaired-raw-tail'\ntail_mode = 'last'",
        "extends = 'murmur64a'\nstages.block = 't = mx3(k); h = (h + t) * m'",
        "extends = 'murmur64a'\nstages.block = 'h = (h ^ k) * m; h ^= h >> 29'",
        "extends = 'repaired-fold'\nstride = 9",
        "extends = 'fold16'\nstages.block = 'h = fold(a ^ m, b ^ h)'",
        "extends = 'fold16'\nstages.block = 'h += fold(a - m, b ^ s)'"
      })
  void aConstructedPairCollidesUnderFreshSeeds(String text) {
    Variant variant = Variant.parse(text, "weak");
    Collision pair = variant.seedIndependentCollision().orElseThrow();
    assertThat(pair.first()).isNotEqualTo(pair.second());
    Hash64 hash = variant.compile();
    byte[] first = bytes(pair.first());
    byte[] second = bytes(pair.second());
    assertThat(new Random(99).longs(1000))
        .allMatch(
            seed ->
                hash.hash(first, 0, first.length, seed)
                    == hash.hash(second, 0, second.length, seed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"repaired-seed-keyed", "repaired-fold", "fold16"})
  void noneIsClaimedWhereTheSeedEntersTheBlockMix(String name) {
    assertThat(Catalogue.variant(name).seedIndependentCollision()).isEmpty();
  }
}
