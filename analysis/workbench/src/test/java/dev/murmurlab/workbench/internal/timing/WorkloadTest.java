package dev.murmurlab.workbench.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.results.subject.Lengths;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1..32 | 1..32 | keys of 1 to 32 bytes
          1 | 1 | keys of 1 byte
          8, 010 ,0x10,8 | 8,10,16 | keys of 8, 10 and 16 bytes in equal shares
          16 .. 4k | 16..4096 | keys of 16 bytes to 4 KiB
          1 MiB | 1048576 | keys of 1 MiB
          """)
  void lengthsAreReadAsTyped(String typed, String stored, String words) {
    assertThat(Lengths.parse(typed)).hasToString(stored);
    assertThat(Lengths.parse(typed).inWords()).isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | from 1 byte to 1 MiB
          1048577 | from 1 byte to 1 MiB
          999999999999M | from 1 byte to 1 MiB
          32..1 | shorter length
          1-32 | a range such as 1..32
          1..2..3 | a range such as 1..32
          8,,16 | a range such as 1..32
          """)
  void badLengthsAreRefused(String typed, String rule) {
    assertThatThrownBy(() -> Lengths.parse(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(rule);
  }

  @Test
  void eachSpanHasAnEqualShareInShuffledOrder() {
    Workload workload = Workload.of(Lengths.parse("100,1..4"));

    assertThat(workload.typicalLengths(8)).containsExactly(1, 2, 3, 4, 100, 100, 100, 100);
    assertThat(Arrays.stream(workload.keys).limit(200).map(key -> key.length).distinct())
        .hasSize(5);
  }
}
