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
    return Plantings.caught(Profile.QUICK, check, keys, KnownHashes.foundHere().get(name));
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
  void theRepairedMurmurCorrelatesTwoBitsOfTheEmptyKeysHash() {
    Hash64 hash = KnownHashes.repaired();
    byte[] empty = new byte[0];
    int tries = 20_000;
    long odd =
        new SplittableRandom(1)
            .longs(tries)
            .map(seed -> hash.hash(empty, 0, 0, seed) ^ hash.hash(empty, 0, 0, seed ^ 1L << 60))
            .filter(flips -> Long.bitCount(flips & (1L << 7 | 1L << 40)) == 1)
            .count();
    // A C program with other seeds counts 35.4%.
    assertThat((double) odd / tries).isBetween(0.34, 0.37);

    Finding finding = failure("murmur64a-repaired", "independence", "seed-flips-0");
    assertThat(finding.witness()).startsWith("seed bit 60 with 0-byte keys");
    assertThat(finding.effect()).isBetween(0.25, 0.32);
  }
}
