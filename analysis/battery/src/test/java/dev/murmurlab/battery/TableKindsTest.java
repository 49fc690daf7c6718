package dev.murmurlab.battery;

import static dev.murmurlab.battery.FitKeys.IDEAL;
import static dev.murmurlab.battery.FitKeys.MURMUR3;
import static dev.murmurlab.battery.FitKeys.figure;
import static dev.murmurlab.battery.FitKeys.numbers;
import static dev.murmurlab.battery.FitKeys.ofNumber;
import static dev.murmurlab.battery.Reduction.MASK;
import static dev.murmurlab.battery.Reduction.MOD;
import static dev.murmurlab.battery.Reduction.RANGE;
import static dev.murmurlab.battery.TableKind.CHAINED;
import static dev.murmurlab.battery.TableKind.HYPERLOGLOG;
import static dev.murmurlab.battery.TableKind.LINEAR;
import static dev.murmurlab.battery.TableKind.PARTITIONS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.murmurlab.battery.Fit.Cause;
import dev.murmurlab.battery.FitFigure.Name;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableKindsTest {
  private static final UserKeys KEYS = numbers(4_000);
  private static final BucketTable EIGHT = BucketTable.of(8, MOD);

  @Test
  void anUnnamedTableIsEveryKindThatTheKeysAllow() {
    UserKeys repeating = FitKeys.of(9, i -> "" + i % 8);

    assertThat(EIGHT.kindsFor(KEYS)).containsExactly(CHAINED);
    assertThat(EIGHT.kindsFor(repeating)).containsExactly(CHAINED, LINEAR, PARTITIONS);
    assertThat(EIGHT.as(CHAINED).kindsFor(repeating)).containsExactly(CHAINED);
    assertThat(EIGHT.then(EIGHT).kindsFor(repeating)).containsExactly(CHAINED, PARTITIONS);
  }

  @Test
  void repeatsThatChanceExplainsAreEven() {
    UserKeys someTwice = FitKeys.of(4_400, i -> "" + i % 4_000);
    UserKeys allOften = FitKeys.of(20_000, i -> "" + i % 1_000);

    assertThat(BucketTable.of(1L << 31, MOD).fit(IDEAL, someTwice, 0).verdict())
        .isEqualTo(Verdict.PASS);
    Fit fit = BucketTable.of(32, MOD).as(PARTITIONS).fit(IDEAL, allOften, 0);
    assertThat(figure(fit, Name.SKEW).value()).isGreaterThan(1.25);
    assertThat(fit.verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void fewerKeysThanPartitionsAreAllHot() {
    Fit fit = EIGHT.as(PARTITIONS).fit(IDEAL, FitKeys.of(3_000, i -> "k" + i % 3), 0);

    assertThat(fit.cause()).isEqualTo(Cause.KEYS);
    assertThat(fit.summary()).contains("3 keys are hot: \"k0\" (1,000 rows), \"k1\"");
  }

  @Test
  void aHashThatPutsTheFrequentKeysTogetherIsBlamed() {
    UserKeys rows = FitKeys.of(8_000, i -> "" + (i < 4_000 ? i : i % 50 * 8));
    Fit fit = EIGHT.fit(ofNumber(number -> number), rows, 0);

    assertThat(fit.cause()).isEqualTo(Cause.HASH);
    assertThat(fit.summary()).contains("4,500 of 8,000 rows", "frequent keys together");
  }

  @Test
  void aRemedyTreatsEachCauseInTurn() {
    UserKeys rows = FitKeys.of(8_000, i -> "" + (i < 4_000 ? i : 0));
    Fit fit = EIGHT.as(PARTITIONS).fit(ofNumber(number -> 7), rows, 0);

    assertThat(fit.remedy()).startsWith("A sound hash").contains("salted");
  }

  @Test
  void twoHashesThatAreRelatedAreBlamed() {
    Fit fit = EIGHT.then(EIGHT).fit(ofNumber(n -> n), KEYS, 0, ofNumber(n -> 3 * n), 0);

    assertThat(fit.cause()).isEqualTo(Cause.HASH);
    assertThat(fit.summary()).contains("56 of 64 buckets stay empty", "related");
    assertThat(EIGHT.then(EIGHT).fit(MURMUR3, KEYS, 0, ofNumber(n -> 2 * n), 0).summary())
        .contains("at level 2", "multiple of 2");
    assertThat(EIGHT.then(BucketTable.of(8, RANGE)).fit(MURMUR3, KEYS, 0).verdict())
        .isEqualTo(Verdict.PASS);
  }

  @Test
  void keysInOneSlotOfAHugeTableCostNoMoreToCount() {
    Fit fit = BucketTable.of(1L << 31, MOD).as(LINEAR).fit(ofNumber(number -> -1), KEYS, 0);

    assertThat(figure(fit, Name.HIT_PROBES).value()).isEqualTo(2000.5);
    assertThat(figure(fit, Name.LONGEST_RUN).value()).isEqualTo(4000);
    assertThat(fit.summary()).contains("every key has the same hash");
  }

  @Test
  void runsThatCostNothingPassAndManyShortOnesFail() {
    BucketTable table = BucketTable.of(8192, MASK).as(LINEAR);

    assertThat(table.fit(ofNumber(n -> n / 2 * 4 + n % 2), KEYS, 0).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(table.fit(ofNumber(n -> n / 16 * 32 + n % 16), KEYS, 0).verdict())
        .isEqualTo(Verdict.FAIL);
  }

  @Test
  void aRingIsASortedMapOfItsPoints() {
    List<String> nodes = List.of("a", "b", "c");
    TreeMap<Long, Integer> points = new TreeMap<>();
    for (int i = 0; i < 6; i++) {
      points.put(murmur(i % 2 + "@" + nodes.get(i / 2)), i / 2);
    }
    Integer[] loads = {0, 0, 0};
    for (int i = 0; i < KEYS.size(); i++) {
      Map.Entry<Long, Integer> next = points.ceilingEntry(murmur("" + i));
      loads[(next == null ? points.firstEntry() : next).getValue()]++;
    }

    assertThat(BucketTable.ring(nodes, 2, "{i}@{node}").fit(MURMUR3, KEYS, 0).loads())
        .containsExactly(loads);
  }

  private static long murmur(String text) {
    return MURMUR3.hash().hash(text.getBytes(UTF_8), 0, text.length(), 0) & 0xffffffffL;
  }

  @Test
  void tooFewPointsAreTheTablesFaultAndAHotKeyIsFoundOnARing() {
    List<String> nodes = List.of("a", "b", "c", "d", "e", "f");
    Fit few = BucketTable.ring(nodes, 1, "{node}").fit(IDEAL, KEYS, 0);
    UserKeys rows = FitKeys.of(8_000, i -> "" + (i < 4_000 ? i : 0));

    assertThat(few.cause()).isEqualTo(Cause.TABLE);
    assertThat(few.remedy()).matches(".* with \\d+ points a node\\.");
    assertThat(BucketTable.ring(nodes, 160, "{node}-{i}").fit(IDEAL, rows, 0).cause())
        .isEqualTo(Cause.KEYS);
  }

  @Test
  void aSketchOfManyKeysReadsTheRanksFromEitherEnd() {
    TestedHash neverRare =
        TestedHash.of((k, o, n, seed) -> IDEAL.hash().hash(k, o, n, seed) | 1L << 55 | 1L << 8);
    for (Reduction end : List.of(RANGE, MASK)) {
      BucketTable sketch = BucketTable.of(64, end).as(HYPERLOGLOG);
      Fit sound = sketch.fit(IDEAL, KEYS, 0);

      assertThat(sound.verdict()).isEqualTo(Verdict.PASS);
      assertThat(figure(sound, Name.ESTIMATE).value()).isCloseTo(4000, withinPercentage(39));
      assertThat(sketch.fit(neverRare, KEYS, 0).summary()).contains("too few long runs of zeros");
    }
  }

  @Test
  void whatNoTableCanBeIsRefusedByValue() {
    assertThatThrownBy(() -> EIGHT.as(LINEAR).fit(IDEAL, KEYS, 0))
        .hasMessage("a linear table of 8 slots cannot hold 4,000 distinct keys");
    assertThatThrownBy(() -> BucketTable.ring(List.of(), 1, "{node}"))
        .hasMessage("a ring has at least 2 nodes, not 0");
    assertThatThrownBy(() -> BucketTable.ring(List.of("a", "a"), 1, "{node}"))
        .hasMessageContaining("'a' is named twice");
    assertThatThrownBy(() -> BucketTable.of(1000, MOD).as(HYPERLOGLOG))
        .hasMessageEndingWith("1000");
    assertThatThrownBy(() -> BucketTable.flink(200, 128)).hasMessageContaining("200 tasks");
    assertThatThrownBy(() -> EIGHT.withTolerance(Double.NaN)).hasMessageEndingWith("not NaN");
    assertThatThrownBy(
            () -> BucketTable.hashMap(16).fit(new TestedHash(IDEAL.hash(), 8, 0), KEYS, 0))
        .hasMessageEndingWith("32 bits, not 8");
  }

  @Test
  void aCounterIsNoHash() {
    AtomicLong counter = new AtomicLong();

    assertThatThrownBy(() -> EIGHT.fit(ofNumber(key -> counter.incrementAndGet()), KEYS, 0))
        .isInstanceOf(TestedHashException.class)
        .hasMessageContaining("does not repeat");
  }

  @Test
  void aFewHeavyKeysAreUnevenThoughNoneIsHot() {
    UserKeys rows = FitKeys.of(100_000, i -> "tenant-" + i % 40);
    Fit fit = BucketTable.of(8, Reduction.MOD).fit(FitKeys.MURMUR3, rows, 0);
    assertThat(fit.cause()).isEqualTo(Fit.Cause.KEYS);
    assertThat(fit.summary()).contains("too few keys to even out", "tenant-", "2,500 rows");
    assertThat(fit.remedy()).contains("salted");
  }

  @Test
  void aRingThatIsUnluckyInItsPointsIsUneven() {
    List<String> nodes = IntStream.range(0, 5).mapToObj(i -> "node-" + i).toList();
    Fit fit =
        BucketTable.ring(nodes, 30, "{node}-{i}")
            .fit(FitKeys.MURMUR3, FitKeys.of(40_000, i -> "user-" + i), 0);
    assertThat(fit.maxLoad()).isGreaterThan(10_000);
    assertThat(fit.cause()).isEqualTo(Fit.Cause.TABLE);
    assertThat(fit.remedy()).contains("points a node");
  }
}
