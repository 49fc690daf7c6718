package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.murmurlab.filter.Hash64;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each fault that the manual reports in another's hash is shown once without the battery. */
class PeerWitnessTest {
  private static Finding failure(String name, String check, String keys) {
    return Plantings.caught(Profile.QUICK, check, keys, KnownHashes.witnessed().get(name));
  }

  /** How often flipping a seed bit flips exactly one of two output bits, on random inputs. */
  private static double shareOfOddFlips(Hash64 hash, int length, int seedBit, int one, int other) {
    SplittableRandom random = new SplittableRandom(1);
    byte[] key = new byte[length];
    int tries = 20_000;
    int odd = 0;
    for (int i = 0; i < tries; i++) {
      random.nextBytes(key);
      long seed = random.nextLong();
      long flips =
          hash.hash(key, 0, length, seed) ^ hash.hash(key, 0, length, seed ^ 1L << seedBit);
      odd += (int) ((flips >>> one ^ flips >>> other) & 1);
    }
    return (double) odd / tries;
  }

  @Test
  void komihashGivesLongRunsOfOnesTheSameHash() {
    byte[] run = new byte[8192];
    Arrays.fill(run, (byte) 0xff);
    Hasher64 komihash = Hashing.komihash5_0(0);
    assertThat(komihash.hashBytesToLong(run, 0, 3264))
        .isEqualTo(komihash.hashBytesToLong(run, 0, 3265))
        .isZero();
    assertThat(
            IntStream.rangeClosed(1, run.length)
                .mapToLong(n -> komihash.hashBytesToLong(run, 0, n))
                .distinct()
                .count())
        .isEqualTo(run.length - 4880);

    Finding finding = failure("komihash", "collisions", "runs");
    assertThat(finding.observed()).isEqualTo(4880);
    assertThat(finding.witness()).contains("3264 bytes of hex ff", "3265 bytes of hex ff");
  }

  @Test
  void wyhashGivesNeighbouringRunsOfOnesRelatedHashes() {
    byte[] run = new byte[8192];
    Arrays.fill(run, (byte) 0xff);
    Hasher64 wyhash = Hashing.wyhashFinal4(0);
    long inBinTwo =
        IntStream.range(1, run.length)
            .mapToLong(
                n -> wyhash.hashBytesToLong(run, 0, n) ^ wyhash.hashBytesToLong(run, 0, n + 1))
            .filter(difference -> difference >>> 59 == 2)
            .count();
    assertThat(inBinTwo).isEqualTo(1068);

    assertThat(failure("wyhash", "distribution", "runs").witness())
        .contains("bits 59 to 63", "bin 2 holds 1,068");
  }

  @Test
  void xxh64CorrelatesTwoBitsWhenASeedBitFlips() {
    assertThat(shareOfOddFlips(KnownHashes.witnessed().get("xxh64").hash(), 8, 35, 0, 32))
        .isBetween(0.96, 0.98);

    assertThat(failure("xxh64", "independence", "seed-flips-8").effect()).isBetween(0.9, 0.97);
  }

  @Test
  void xxh32CorrelatesTwoBitsWhenASeedBitFlips() {
    assertThat(shareOfOddFlips(KnownHashes.witnessed().get("xxh32").hash(), 4, 11, 0, 16))
        .isBetween(0.96, 0.98);

    assertThat(failure("xxh32", "independence", "seed-flips-4").effect()).isBetween(0.9, 0.97);
  }

  @Test
  void theRepairedMurmurCorrelatesTwoBitsOfTheEmptyKeysHash() {
    // A C program with other seeds counts 35.4%.
    assertThat(shareOfOddFlips(KnownHashes.repaired(), 0, 60, 7, 40)).isBetween(0.34, 0.37);

    Finding finding = failure("murmur64a-repaired", "independence", "seed-flips-0");
    assertThat(finding.witness()).startsWith("seed bit 60 with 0-byte keys");
    assertThat(finding.effect()).isBetween(0.25, 0.32);
  }
}
