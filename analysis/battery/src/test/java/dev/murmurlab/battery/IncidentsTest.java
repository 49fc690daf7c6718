package dev.murmurlab.battery;

import static dev.murmurlab.battery.FitKeys.MURMUR3;
import static dev.murmurlab.battery.FitKeys.figure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.FitFigure.Name;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The mechanisms of public bug reports, on inputs of our own. The figures were measured apart from
 * this code.
 */
class IncidentsTest {
  private static final UserKeys USERS = FitKeys.of(40_000, i -> "user-" + i);

  /** Velox, pull request 11338. */
  @Test
  void twoShufflesShareAHash() {
    BucketTable threads = BucketTable.of(8, Reduction.MOD).then(BucketTable.of(4, Reduction.MOD));
    Fit fit = threads.fit(MURMUR3, USERS, 0);

    assertThat(fit.loads()).startsWith(4947, 0, 0, 0);
    assertThat(fit.cause()).isEqualTo(Cause.TABLE);
    assertThat(fit.summary()).contains("both levels read one hash", "4,947, 0, 0 and 0");
    assertThat(fit.remedy()).endsWith("over 5 buckets at level 2.");
    assertThat(threads.fit(MURMUR3, USERS, 0, MURMUR3, 1).verdict()).isEqualTo(Verdict.PASS);
  }

  /** Codename One, pull request 5722. */
  @Test
  void denseKeysFormOneRun() {
    Fit fit =
        BucketTable.of(32_768, Reduction.MASK)
            .fit(FitKeys.ofNumber(h -> h ^ h >>> 16), FitKeys.numbers(20_000), 0);

    assertThat(fit.kinds()).map(KindFit::verdict).containsExactly(Verdict.PASS, Verdict.FAIL);
    assertThat(fit.cause()).isEqualTo(Cause.HASH);
    assertThat(figure(fit, Name.MISS_PROBES).value()).isCloseTo(6105, within(0.5));
    assertThat(figure(fit, Name.MISS_PROBES).ideal()).isCloseTo(3.8, within(0.05));
    assertThat(fit.summary()).contains("20,000 form one run");
    assertThat(fit.remedy()).contains("fmix32");
  }

  /** Spark, pull request 55927. */
  @Test
  void oneKeyFloodsAPartition() {
    UserKeys rows = FitKeys.of(100_000, i -> i % 10 == 0 ? "user-" + i : "unknown");
    Fit fit = BucketTable.of(8, Reduction.FLOOR_MOD).fit(MURMUR3, rows, 0);

    KindFit partitions = fit.kinds().get(1);
    assertThat(Collections.max(partitions.loads())).isEqualTo(91_224);
    assertThat(partitions.figures().get(0).ideal()).isCloseTo(91_250, within(30.0));
    assertThat(partitions.witnesses()).containsExactly("\"unknown\"");
    assertThat(fit.cause()).isEqualTo(Cause.KEYS);
    assertThat(fit.summary()).contains("the key \"unknown\" is in 90,000 rows");
    assertThat(fit.remedy()).contains("salted");
  }

  /** FLINK-21695. */
  @Test
  void keyGroupsDoNotDivideAmongTasks() {
    Fit fit = BucketTable.flink(170, BucketTable.flinkKeyGroups(170)).fit(MURMUR3, USERS, 0);

    assertThat(fit.cause()).isEqualTo(Cause.TABLE);
    assertThat(fit.summary())
        .contains("256 key groups do not divide among 170 tasks: 84 get 1, and 86 get 2");
    assertThat(fit.remedy()).endsWith("with 340 key groups.");
    assertThat(BucketTable.flink(170, 256).withTolerance(1.4).fit(MURMUR3, USERS, 0).verdict())
        .isEqualTo(Verdict.PASS);
  }

  /** CardinalityEstimation, issue 8. */
  @Test
  void aHashIsTooEvenForASketch() {
    UserKeys.Builder keys = UserKeys.builder();
    IntStream.rangeClosed(1, 4096)
        .forEach(i -> keys.add(Ints.toByteArray(Integer.reverseBytes(i)), 0, 4));
    Fit fit =
        BucketTable.of(4096, Reduction.RANGE)
            .as(TableKind.HYPERLOGLOG)
            .fit(new TestedHash(IncidentsTest::fnv1a, 64, 0), keys.build(), 0);

    assertThat(fit.emptyBuckets()).isEqualTo(1205);
    assertThat(fit.idealEmptyBuckets()).isCloseTo(1507, within(0.5));
    assertThat(figure(fit, Name.ESTIMATE).value()).isCloseTo(5012, within(0.5));
    assertThat(fit.cause()).isEqualTo(Cause.HASH);
    assertThat(fit.summary()).startsWith("Too even");
    assertThat(fit.remedy()).contains("fmix64");
  }

  /** Druid, pull request 1450. Those figures are for other random keys, so they differ a little. */
  @Test
  void aRingsPointsCluster() {
    List<String> nodes =
        IntStream.range(0, 5).mapToObj("cache-%d.example:11211"::formatted).toList();
    BucketTable ring = BucketTable.ring(nodes, 160, "{node}-{i}");
    SplittableRandom random = new SplittableRandom(1);
    UserKeys keys = FitKeys.of(40_000, i -> Long.toHexString(random.nextLong()));
    Fit fnv = ring.fit(new TestedHash(IncidentsTest::fnv1a, 32, 0), keys, 0);
    Fit murmur = ring.fit(MURMUR3, keys, 0);

    assertThat(fnv.cause()).isEqualTo(Cause.HASH);
    assertThat(fnv.summary()).contains("clusters the points");
    assertThat(fnv.remedy()).contains("fmix32");
    assertThat(Collections.min(fnv.loads())).isCloseTo(3226, within(230));
    assertThat(fnv.maxLoad()).isCloseTo(14_876, within(410));
    assertThat(murmur.verdict()).isEqualTo(Verdict.PASS);
    assertThat(Collections.min(murmur.loads())).isCloseTo(7271, within(330));
    assertThat(murmur.maxLoad()).isCloseTo(8949, within(350));
  }

  private static long fnv1a(byte[] key, int offset, int length, long seed) {
    long h = 0xcbf29ce484222325L;
    for (int i = 0; i < length; i++) {
      h = (h ^ (key[offset + i] & 0xff)) * 0x100000001b3L;
    }
    return h;
  }
}
