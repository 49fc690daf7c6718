package dev.murmurlab.workbench.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -1..1,7                                  | -1;0;1;7
          0xc6a4a7935bd1e995..0xc6a4a7935bd1e996   | 0xc6a4a7935bd1e995;0xc6a4a7935bd1e996
          0x7fffffffffffffff..0x8000000000000000   | 0x7fffffffffffffff;0x8000000000000000
          0x0f..0x10                               | 0x0f;0x10
          9223372036854775808..9223372036854775809 | 9223372036854775808;9223372036854775809
          mx3,[1..2 9 3..4]                        | mx3;[1 9 3];[1 9 4];[2 9 3];[2 9 4]
          xorr:8..9,[xorr:8,mul:9],mx3             | xorr:8;xorr:9;[xorr:8,mul:9];mx3
          """)
  void rangesKeepTheFormInWhichTheyWereTyped(String typed, String values) {
    assertThat(String.join(";", Variation.parse("x=" + typed).values())).isEqualTo(values);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1..-1                      | must rise
          [16 7feb352d..7feb352f 15] | shifts can be ranges
          [1..63 9 1..63 9 1..63]    | at most 4,096 points
          """)
  void aRangeThatCannotBeListedIsRefused(String typed, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variation.parse("x=" + typed))
        .withMessageContaining(message);
  }
}
