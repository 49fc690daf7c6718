package dev.murmurlab.battery;

import static dev.murmurlab.battery.Plantings.SOUND;
import static dev.murmurlab.battery.Plantings.caught;
import static dev.murmurlab.battery.Plantings.mix;
import static dev.murmurlab.battery.Plantings.rehash;
import static dev.murmurlab.battery.Profile.QUICK;
import static dev.murmurlab.battery.Profile.STANDARD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.internal.check.GuardedHash;
import dev.murmurlab.battery.internal.check.Measurement;
import dev.murmurlab.battery.internal.check.pool.CollisionSearch;
import dev.murmurlab.battery.internal.keys.Pool;
import dev.murmurlab.battery.internal.plan.RunSeeds;
import dev.murmurlab.battery.internal.plan.TrialPlan;
import dev.murmurlab.battery.internal.plan.sizes.Effort;
import dev.murmurlab.battery.internal.run.Judge;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that respected hashes have had, each planted where the real case does not lie. */
class SubtleFaultTest {
  @Test
  void longRunsOfOneByte() {
    Hash64 hash = (k, o, n, s) -> SOUND.hash(k, o, n > 8000 && k[o] == 0x5a ? 8000 : n, s);
    assertThat(caught(STANDARD, "collisions", "runs", new TestedHash(hash, 32, 0)).witness())
        .contains("8000 bytes of hex 5a");
  }

  @Test
  void longRunsUnderEverySeedButZero() {
    Hash64 hash =
        (k, o, n, s) -> SOUND.hash(k, o, n > 8000 && k[o] == 0x21 && s != 0 ? 8000 : n, s);
    assertThat(caught(STANDARD, "collisions", "runs", TestedHash.of(hash)).witness())
        .contains("8000 bytes of hex 21");
  }

  @ParameterizedTest
  @CsvSource({
    "4, 32, false",
    "8, 64, true",
    "16, 64, false",
    "16, 32, true",
    "64, 64, false",
    "256, 64, true"
  })
  void theLengthMixedIntoEachPaddedByte(int block, int width, boolean byXor) {
    Hash64 hash =
        (key, offset, length, seed) -> {
          byte[] padded = new byte[Math.max(block, (length + block - 1) & -block)];
          for (int i = 0; i < padded.length; i++) {
            int value = i < length ? key[offset + i] : 0;
            padded[i] = (byte) (byXor ? value ^ length : value + length);
          }
          return SOUND.hash(padded, 0, padded.length, seed);
        };
    caught(QUICK, "collisions", "mixed-lengths", new TestedHash(hash, width, width));
  }

  @Test
  void onePairAmongANarrowHashsChanceCollisions() {
    Hash64 hash = (k, o, n, s) -> SOUND.hash(k, o, n == 200 && k[o] == 7 ? 199 : n, s);
    Finding finding = caught(QUICK, "collisions", "mixed-lengths", new TestedHash(hash, 32, 32));
    assertThat(finding.summary()).startsWith("the same keys collide under many seeds");
    assertThat(finding.witness()).contains("199 bytes of hex 07", "200 bytes of hex 07");
  }

  @Test
  void seedFlipsOnTheEmptyKey() {
    assertThat(caught(QUICK, "independence", "seed-flips-0", tiedToSeedBit(0, 20, 0.2)).witness())
        .contains("seed bit 20 with 0-byte keys");
  }

  @ParameterizedTest
  @CsvSource({"3, 62", "8, 63", "13, 1"})
  void aFaintCorrelationAtEitherEndOfTheSeed(int length, int bit) {
    Finding finding =
        caught(STANDARD, "independence", "seed-flips-" + length, tiedToSeedBit(length, bit, 0.009));
    assertThat(finding.witness()).contains("seed bit " + bit + " ", "output bits 9 and 30");
    assertThat(finding.effect()).isBetween(0.007, 0.011);
  }

  @Test
  void aFaintCorrelationInTheMiddleOfAVeryShortKey() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          long value = SOUND.hash(key, offset, length, seed);
          if (length != 3 || (key[offset + 1] & 0x10) == 0 || !drawn(value, 0.01)) {
            return value;
          }
          byte[] partner = {key[offset], (byte) (key[offset + 1] ^ 0x10), key[offset + 2]};
          return tied(value, SOUND.hash(partner, 0, length, seed));
        };
    assertThat(caught(STANDARD, "independence", "key-flips-3", TestedHash.of(hash)).witness())
        .contains("bit 4 of byte 1", "output bits 9 and 30");
  }

  private static TestedHash tiedToSeedBit(int atLength, int bit, double share) {
    return TestedHash.of(
        (key, offset, length, seed) -> {
          long value = SOUND.hash(key, offset, length, seed);
          return length == atLength && (seed >>> bit & 1) == 1 && drawn(value, share)
              ? tied(value, SOUND.hash(key, offset, length, seed ^ 1L << bit))
              : value;
        });
  }

  /** Makes output bits 9 and 30 differ from the partner's both or neither. */
  private static long tied(long value, long partner) {
    return value ^ (Long.bitCount((value ^ partner) & (1L << 9 | 1L << 30)) & 1L) << 9;
  }

  private static boolean drawn(long value, double share) {
    return (mix(value) >>> 11) * 0x1p-53 < share;
  }

  @Test
  void longZeroKeysUnderSeedsOfTwoBits() {
    // One such input in 128 falls among 2¹⁵ values of the low 34 bits.
    Hash64 hash =
        (key, offset, length, seed) -> {
          long value = SOUND.hash(key, offset, length, seed);
          boolean hit = length > 1000 && Long.bitCount(seed) == 2 && value >>> 57 == 0;
          return hit ? (value & -1L << 34) | mix(value & 0x7fff) >>> 30 : value;
        };
    caught(STANDARD, "collisions", "seeds-zeroes", TestedHash.of(hash));
  }

  @ParameterizedTest
  @CsvSource({"8, 64", "16, 32", "64, 64"})
  void oneCipherRoundBetweenBlocks(int block, int width) {
    byte[] box = new byte[256];
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < box.length; i++) {
      int other = random.nextInt(i + 1);
      box[i] = box[other];
      box[other] = (byte) i;
    }
    Hash64 hash =
        (key, offset, length, seed) -> {
          if (length != 2 * block) {
            return SOUND.hash(key, offset, length, seed);
          }
          byte[] state = Arrays.copyOfRange(key, offset + block, offset + length);
          long roundKey = mix(seed);
          for (int i = 0; i < block; i++) {
            // A random S-box, and the column step of AES.
            int once = box[(key[offset + i] ^ (int) (roundKey >>> (8 * i))) & 0xff] & 0xff;
            int twice = once << 1 ^ (once >> 7) * 0x1b;
            int column = i & -4;
            state[i] ^= (byte) twice;
            state[column + (i + 1) % 4] ^= (byte) once;
            state[column + (i + 2) % 4] ^= (byte) once;
            state[column + (i + 3) % 4] ^= (byte) (twice ^ once);
          }
          return SOUND.hash(state, 0, block, seed);
        };
    caught(STANDARD, "collisions", "byte-or-word", new TestedHash(hash, width, 64));
  }

  @Test
  void aDifferenceThatCancelsUnderOneSeedIn128() {
    Hash64 hash =
        (key, offset, length, seed) -> {
          if (length != 32 || (key[offset + 5] & 4) == 0 || mix(seed) >>> 57 != 0) {
            return SOUND.hash(key, offset, length, seed);
          }
          byte[] other = Arrays.copyOfRange(key, offset, offset + length);
          other[5] ^= 4;
          other[17] ^= 0x21;
          other[30] ^= 8;
          return SOUND.hash(other, 0, length, seed);
        };
    long[] hashes =
        rehash(caught(STANDARD, "collisions", "near-keys", TestedHash.of(hash)).witness(), hash);
    assertThat(hashes).hasSize(2).containsOnly(hashes[0]);
  }

  /** The whole key set takes over a minute, so this runs one of its smaller pools. */
  @Test
  void rareCollisionsAmongKeysOfTwoNonZeroBytes() {
    CollisionSearch whole =
        (CollisionSearch)
            TrialPlan.of(Effort.of(Profile.DEEP), new RunSeeds(0, 64, OptionalLong.empty()), null)
                .stream()
                .filter(trial -> trial.keys().equals("byte-pairs"))
                .findAny()
                .orElseThrow();
    assertThat(whole.pools()).anyMatch(pool -> pool.length() == 48 && pool.size() > 73_000_000);
    Pool pool =
        whole.pools().stream().filter(each -> each.length() == 10).findFirst().orElseThrow();
    Hash64 hash =
        (k, o, n, s) -> k[o + 2] == 77 && k[o + 9] >> 2 == 9 ? mix(s) : SOUND.hash(k, o, n, s);
    Measurement measured =
        new CollisionSearch(whole.keys(), List.of(pool), whole.seeding())
            .run(new GuardedHash(TestedHash.of(hash)), whole.checks())
            .get(0);
    assertThat(measured.log10p()).isLessThan(Judge.FAILING_LOG10P);
  }
}
