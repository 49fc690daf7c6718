package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeaknessTest {
  /** Hash 1 of the filter. */
  private static final String PROMOTED =
      """
      width = 64
      words = ["a", "b"]
      tail_mode = "last"
      [stages]
      start = "s = fold(seed + 0xab8acdd0afd7e58e, 0x8130438d2d822445); h = s * (0xcc7c67a000c3e8f9 + 2 * len)"
      block = "h = sfold(a + s, b + h)"
      finish = "h = sfold(h, rotl(h, 37) + 0xa9c49f86bf9138f7)"
      """;

  /** The weaknesses, once the witness of each is seen to collide in the bits that it names. */
  private static List<Weakness> verified(Variant variant) {
    Hash64 hash = variant.compile();
    List<Weakness> found = variant.weaknesses();
    for (Weakness weakness : found) {
      assertThat(weakness.first()).isNotEqualTo(weakness.second());
      assertThat(namedBits(hash, weakness.first(), weakness))
          .as("%s of %s", weakness, variant.definition())
          .isEqualTo(namedBits(hash, weakness.second(), weakness));
    }
    return found;
  }

  private static Number namedBits(Hash64 hash, String key, Weakness weakness) {
    BigInteger all = AllBits.of(hash, HexFormat.of().parseHex(key), weakness.seed());
    if (weakness.summary().endsWith("the first 64 bits.")) {
      return all.longValue();
    }
    return weakness.summary().endsWith("the last 64 bits.") ? all.shiftRight(64) : all;
  }

  private static Variant planted(String head, String start, String block) {
    return Variant.parse(
        "%s\nwords = ['a', 'b']\ntail_mode = 'last'\nstages.start = '%s'\nstages.block = '%s'"
            .formatted(head, start, block),
        "planted");
  }

  @Test
  void findsThoseOfThePromotedHash() {
    assertThat(verified(Variant.parse(PROMOTED, "promoted")))
        .extracting(Weakness::summary)
        .containsExactly(
            "Under seed 0x5475322f50281a72, every key of up to 8 bytes hashes to 0.",
            "Under seed 0, a block that starts with the bytes ad70e71bd31cb44e erases all before it.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fmix64(seed + 77)",
        "nasam(seed ^ 0x1234567) - 5",
        "bswap(seed * 6 + 1998) ^ 0x800",
        "mulhi(rotl(seed, 9) - 99, 0x9e3779b97f4a7c15)",
        "(seed - 5) * (seed + 0x987654321)",
        "mx3(~seed) & 0xffffffffffff"
      })
  void solvesForASeedThroughAnyMix(String mix) {
    Variant variant =
        planted("width = 64", "h = " + mix + "; s = 0x9e3779b97f4a7c15", "h = sfold(a + s, b + h)");
    Weakness worst = verified(variant).get(0);
    assertThat(worst.kind()).isEqualTo(Weakness.Kind.SEED);
    Hash64 hash = variant.compile();
    assertThat(new Random(1).longs(100)).allMatch(key -> hash.hashLong(key, worst.seed()) == 0);
  }

  @Test
  void solvesForEitherHalfOfASeedAndJudgesAllOutputBits() {
    String head = "width = 32\nseed_width = 64\noutput = ['h', 'g', 'x', 'y']";
    String start = "h = 1; g = 2; x = 3; y = fmix32(seed_high - 7)";
    assertThat(verified(planted(head, start, "x += a * y; h = fmix32(h + b)")))
        .extracting(Weakness::seed)
        .contains(7L << 32);
    assertThat(verified(planted(head, start, "x += a * y; h = fmix32(h + b); y = fmix32(y + a)")))
        .allMatch(weakness -> weakness.summary().endsWith("the last 64 bits."));
  }

  @Test
  void findsAWordBehindAMixerAndOnAPathOfItsOwn() {
    assertThat(
            verified(
                planted(
                    "width = 64\nseed_width = 0",
                    "h = 1",
                    "h = sfold(h + a, moremur(b - 0x0807060504030201))")))
        .extracting(Weakness::summary)
        .containsExactly(
            "A block that has the bytes 0102030405060708 at its offset 8 erases all before it.");
    assertThat(
            verified(
                Variant.parse(
                    "extends = 'murmur64a'\nstages.finish = 'if (len == 77) { h = sfold(h, u64(len - 8) - 1) }'",
                    "path")))
        .extracting(Weakness::summary)
        .containsExactly(
            "Under seed 0, a 77-byte key with the bytes 0100000000000000 at offset 69 loses 69 of its other bytes.");
  }

  @Test
  void aZeroFactorThatPassesTheOtherOnIsAWeakness() {
    String block = "h += a; g += b; t = smulhi(h, g) + (h + g); h = (h * 2 + 1) * g; g = t";
    String head = "width = 64\noutput = ['h', 'g']";
    assertThat(verified(planted(head, "h = seed + 5; g = mx3(seed)", block)))
        .extracting(Weakness::summary)
        .containsExactlyInAnyOrder(
            "Under seed 0, a 32-byte key of zeros has the same hash with a 1 at offset 0 as at 24.",
            "Under seed 0xfffffffffffffffb, a 32-byte key of zeros has the same hash with a 1 at offset 8 as at 16 and 24.");
  }

  /** A lane that is added after the last product lets its words zero a factor of the finish. */
  @Test
  void findsWordsThatEraseAnotherOnlyTogether() {
    String lanes =
        """
   width = 64
   tail_mode = "whole"
   params.step = "(x, y, a, b) { x += a; y += b; t = smulhi(x, y) + (x + y); x = (x * 2 + 1) * y; y = t }"
   [stages]
   start = "h = 0; x = mx3(seed + 1) | 1 << 62; y = mx3(seed + 2) | 1 << 62"
   tail = "p = y; q = x; step(p, q, u64(0), u64(8)); %s"
   finish = "h = sfold(x ^ y ^ 0x9e3779b97f4a7c15, x ^ 0xd1342543de82ef95)"
   """;
    String step = "step(x, y, u64(16), u64(24));";
    String join = "x += q; y += p;";
    assertThat(verified(Variant.parse(lanes.formatted(step + join), "late")))
        .anyMatch(each -> each.summary().contains("several words"));
    assertThat(verified(Variant.parse(lanes.formatted(join + step), "early")))
        .noneMatch(each -> each.kind() == Weakness.Kind.WORD);
  }

  @Test
  void aZeroStateIsAWeaknessWhereItHidesTheLength() {
    assertThat(verified(Catalogue.variant("bad-no-length")))
        .singleElement()
        .extracting(Weakness::seed)
        .isEqualTo(-0x9e3779b97f4a7c15L);
  }

  /** Each has a seed that zeroes its state, or loses bytes under every seed. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "murmur2a",
        "murmur64a",
        "murmur3-32",
        "murmur3-128",
        "murmur64a-repaired",
        "repaired-fold",
        "robustbf",
        "bad-sum",
        "bad-even-multiplier"
      })
  void aHarmlessZeroIsNotReported(String name) {
    assertThat(Catalogue.variant(name).weaknesses()).isEmpty();
  }

  @Test
  void aWeaknessOfOneHalfIsFound() {
    Variant variant =
        Variant.parse(
            """
            width = 64
            output = ["g", "h"]
            words = ["a", "b"]
            [stages]
            start = "h = mx3(seed + 1); g = mx3(seed ^ 0x55aa)"
            block = "h = fold(a ^ 0xa0761d6478bd642f, b ^ h); g = mx3(mx3(g + a) + b)"
            finish = "h = mx3(h + len); g = mx3(g + len)"
            """,
            "halves");

    assertThat(verified(variant))
        .anyMatch(weakness -> weakness.summary().contains("2f64bd78641d76a0"))
        .allMatch(weakness -> weakness.summary().endsWith("the last 64 bits."));
  }

  @Test
  void anyVariantCanBeAsked() {
    for (int i = 0; i < 12; i++) {
      Variant variant = Variant.parse(RandomVariants.generate(i).toString(), "generated");
      assertThat(verified(variant)).hasSizeLessThan(7);
      assertThat(variant.cost(100)).isNotNegative();
      assertThat(variant.warnings()).allMatch(warning -> warning.startsWith("generated:"));
      variant
          .seedIndependentCollision()
          .ifPresent(pair -> assertThat(pair.first()).isNotEqualTo(pair.second()));
    }
  }

  /** The limit is for a search that never ends: each of these takes about a second. */
  @Test
  @Timeout(60)
  void theFindersStopOnTheLargestVariants() {
    List<String> words = IntStream.range(0, 32).mapToObj(i -> "w" + i).toList();
    String block =
        words.stream()
            .map(
                word ->
                    "%1$s = fmix64(%1$s); h = fold(h + %1$s, h ^ seed) + rotl(h, 9);"
                        .formatted(word))
            .collect(Collectors.joining());
    for (String step :
        List.of(
            block,
            words.stream()
                .map(word -> "h = (h ^ fmix64(" + word + ")) * 5;")
                .collect(Collectors.joining()))) {
      Variant variant =
          Variant.parse(
              "width = 64\nwords = ['%s']\n[stages]\nstart = 'h = seed'\nblock = '%s'\nfinish = 'h += u8(0) + fmix64(u64(len - 8) ^ u64(9))'"
                  .formatted(String.join("', '", words), step),
              "large");
      assertThat(verified(variant)).hasSizeLessThan(7);
      variant
          .seedIndependentCollision()
          .ifPresent(pair -> assertThat(pair.first()).isNotEqualTo(pair.second()));
    }
  }
}
