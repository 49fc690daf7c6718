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
  private static final String LANES =
      "extends = 'fold16'\nwords = ['a', 'b', 'c', 'd']\nstages.block = ";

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
        "extends = 'fold16'\nstages.block = 'h += fold(a - m, b ^ s)'",
        // Factors trade places: plainly, by a constant's offset, and negated.
        "extends = 'fold16'\nstages.block = 'h = fold(a ^ s, b ^ s) + h * m'",
        "extends = 'fold16'\nstages.block = 'h = fold(a ^ h, b ^ h ^ m)'",
        "extends = 'fold16'\nstages.block = 'h = sfold(a + h, b + h + m)'",
        "extends = 'fold16'\nstages.block = 'h = sfold(a + h, b - h)'",
        // Lanes trade places: of one word, of two, crosswise, and only on a path of two blocks.
        "extends = 'fold16'\nstages.block = 'h = mx3(h + a * m) + mx3(h + n + b * m)'",
        LANES + "'h = fold(a ^ s, b ^ h) ^ fold(c ^ s ^ m, d ^ h ^ n)'",
        LANES + "'h = fold(a ^ s, b ^ h) + fold(c ^ h ^ m, d ^ s)'",
        LANES
            + """
            'h = fold(a ^ s, b ^ h); g = fold(c ^ s ^ m, d ^ g)'
            stages.start = 's = mx3(seed + seed_add); h = mx3(s * seed_mul); g = h ^ n'
            stages.tail = 'if (len > 64) { h += g } else { h = mx3(h) + g }; h = mx3(mx3(mx3(mx3(h + a) + b) + c) + d)'
            """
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
  @ValueSource(strings = {"repaired-seed-keyed", "repaired-fold", "fold16", "fold16-signed"})
  void noneIsClaimedWhereTheSeedEntersTheBlockMix(String name) {
    assertThat(Catalogue.variant(name).seedIndependentCollision()).isEmpty();
  }

  /** The share of seeds under which the worst of the first few suspects collides. */
  private static double worstSuspect(String text) {
    Variant variant = Variant.parse(text, "suspect");
    Hash64 hash = variant.compile();
    long[] seeds = new Random(7).longs(1 << 15).toArray();
    double worst = 0;
    for (Collision pair : variant.suspectPairs().stream().limit(42).toList()) {
      byte[] first = bytes(pair.first());
      byte[] second = bytes(pair.second());
      int collisions = 0;
      for (long seed : seeds) {
        long one = hash.hash(first, 0, first.length, seed);
        collisions += one == hash.hash(second, 0, second.length, seed) ? 1 : 0;
      }
      worst = Math.max(worst, (double) collisions / seeds.length);
    }
    return worst;
  }

  @Test
  void anOffsetThatFewSeedBitsChangeIsSuspected() {
    assertThat(
            worstSuspect(
                "extends = 'fold16'\nstages.block = 'h = fold(a + h, b + h + n + (s >> 56) * m)'"))
        .isBetween(0.75 / 256, 1.25 / 256);
  }

  /** These are the secrets of XXH3's second block. On a base of zeros the share is 2^-26. */
  @Test
  void theBaseThatSuitsAComplementIsSuspected() {
    String block = "h += fold(a ^ 0xdb979083e96dd4de + s, b ^ 0x1f67b3b7a4a44072 - s)";
    assertThat(worstSuspect("extends = 'fold16'\nstages.block = '" + block + "'"))
        .isGreaterThan(0x1p-15);
  }
}
