package dev.murmurlab.workbench.internal.paper;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.murmurlab.workbench.internal.paper.contender.CountingFilter;
import dev.murmurlab.workbench.internal.paper.contender.FlatShape;
import dev.murmurlab.workbench.internal.results.PaperResults.Rate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaperPartsTest {
  @Test
  void keysAreSpelledAsPrintfSpellsThem() {
    long[] numbers = {0, 9, 10, 0xabc, Integer.MAX_VALUE};

    assertThat(spelled(NumberKeys.decimal(5, i -> numbers[(int) i])))
        .containsExactly("0", "9", "10", "2748", "2147483647");
    assertThat(spelled(new NumberKeys(2, true, i -> i == 0 ? 0xabc : -1)))
        .containsExactly("0000000000000abc", "ffffffffffffffff");
  }

  @Test
  void noKeyOfAFairSetComesTwice() {
    for (QuerySet set : QuerySet.fair(5001)) {
      List<String> keys = spelled(set.added());
      keys.addAll(spelled(set.asked()));
      assertThat(keys).hasSizeGreaterThan(5000).doesNotHaveDuplicates();
    }
  }

  @Test
  void aFullCounterNeverForgetsAKey() {
    CountingFilter filter = new CountingFilter(new FlatShape(3, 2));
    QuerySet.paperKeys(64).addTo(filter);
    QuerySet.paperKeys(63).forEach((key, at, length, unused) -> filter.remove(key, at, length));

    assertThat(filter.bitsSet()).isEqualTo(3);
    assertThat(filter.mightContain("63".getBytes(US_ASCII), 0, 2)).isTrue();
  }

  @Test
  void removingEveryKeyEmptiesTheCountingFilter() {
    CountingFilter filter = new CountingFilter(FlatShape.sized(1000, 0.001));
    NumberKeys keys = QuerySet.paperKeys(1000);
    keys.addTo(filter);
    assertThat(filter.bitsSet()).isGreaterThan(7000);

    keys.forEach((key, at, length, unused) -> filter.remove(key, at, length));
    assertThat(filter.bitsSet()).isZero();
  }

  @Test
  void ratesHaveClopperPearsonIntervalsAndTheRuleOfThree() {
    Rate half = new AnswerTally(0, 5, 10, 0).rate();

    assertThat(half.low()).isCloseTo(0.1871, within(1e-4));
    assertThat(half.high()).isCloseTo(0.8129, within(1e-4));
    assertThat(new AnswerTally(0, 0, 1000, 0).rate()).isEqualTo(new Rate(0, 1000, 0, 0, 0.003));
    assertThat(new AnswerTally(0, 1000, 1000, 0).rate())
        .isEqualTo(new Rate(1000, 1000, 1, 0.997, 1));
  }

  private static List<String> spelled(NumberKeys keys) {
    List<String> texts = new ArrayList<>();
    keys.forEach((key, at, length, unused) -> texts.add(new String(key, at, length, US_ASCII)));
    return texts;
  }
}
