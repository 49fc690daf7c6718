package dev.murmurlab.workbench.internal.report.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.io.WholeNumbers;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0         | 0
          4999500   | 4,999,500
          511.9164  | 512
          12345.6   | 12,346
          -0.73349  | -0.733
          0.0009123 | 0.000912
          0.9999    | 0.9999
          0.999994  | 0.999994
          3e-7      | 3e-7
          2.7105e-8 | 2.71e-8
          1e-10     | 1e-10
          1.5e20    | 1.5e20
          """)
  void numbersKeepTheDigitsThatMatter(double value, String text) {
    assertThat(Format.number(value)).isEqualTo(text);
  }

  @Property(seed = "6")
  void aSeedReadsBackAsItself(@ForAll long seed) {
    assertThat(WholeNumbers.parse(Format.seed(seed))).isEqualTo(seed);
  }
}
