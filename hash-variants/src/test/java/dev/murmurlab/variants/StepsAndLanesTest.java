package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file with {@code for} and steps is held to the file that one would write without them. */
class StepsAndLanesTest {
  private static final String LANES =
      """
      width = 64
      tail_mode = "whole"
      [params]
      lanes = "1..3"
      m0 = 3
      m1 = 5
      m2 = 7
      mix = [
        "(x, a, m) { x = (x ^ a) * m }",
        '''(x, a, m) {
          t = x + a  # The caller has a t too.
          x = smulhi(t, m) ^ t
        }''',
      ]
      [stages]
      start = "h = 0; for (i in 0..lanes - 1) { h[i] = seed + i }"
      tail = '''
        t = len
        while (rest >= 8 * lanes) {
          for (i in 0..lanes - 1) { mix(h[i], u64(at + 8 * i), m[i]) }
          rest -= 8 * lanes
        }
        for (i in 1..lanes - 1) { mix(h0, h[i], 9) }
        h = h0 + t
      '''
      """;

  private static Variant whole(String params, String start, String tail) {
    return Variant.parse(
        "width = 64\ntail_mode = 'whole'\nstages.start = '%s'\nstages.tail = '%s'\n%s"
            .formatted(start, tail, params),
        "f");
  }

  @Test
  void theNumberOfLanesAndTheirStepCanBeOpen() {
    Space space = Space.parse(LANES, "lanes");
    assertThat(space.variantAt(new long[] {1, 0}, "one").fingerprint())
        .isEqualTo(
            whole(
                    "",
                    "h = 0; p = seed",
                    "while (rest >= 8) { p = (p ^ u64(at)) * 3; rest -= 8 } h = p + len")
                .fingerprint());
    Variant two = space.variantAt(new long[] {2, 1}, "two");
    Variant byHand =
        whole(
            "",
            "h = 0; p = seed; q = seed + 1",
            "while (rest >= 16) { p += u64(at); p ^= smulhi(p, 3); q += u64(at + 8);"
                + " q ^= smulhi(q, 5); rest -= 16 } p += q; h = (p ^ smulhi(p, 9)) + len");
    assertThat(two.fingerprint()).isEqualTo(byHand.fingerprint());
    assertThat(VerificationCode.of(two.compile(), 64))
        .isEqualTo(VerificationCode.of(byHand.compile(), 64));
    assertThat(two.warnings()).isEmpty();

    Variant again = Variant.parse(two.definition(), "two");
    assertThat(again.fingerprint()).isEqualTo(two.fingerprint());
    assertThat(again.definition()).isEqualTo(two.definition());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (x, y) { x = 5; x += y }                    | f(n, h); h = n * 3     | h = (h + 5) * 3
          (x, y) { x += 1; y *= x }                   | f(h, h)                | h += 1; h *= h
          (x, y) { y += 1; x *= y }                   | f(h, h + 2)            | h *= h + 2 + 1
          (x, y) { y += 1; x *= y }                   | f(h, len); h += len    | h *= len + 1; h += len
          (x, d) { x ^= u8(d) + rest }                | f(h, len >> 1)         | h ^= u8(len >> 1) + rest
          (x) { t = 3; g(x, t); x += t }              | f(h)                   | h = fmix64(h * 3) + 3
          (x) { for (i in 1..2) { x = x * 3 + i } }   | for (i in 7..8) { f(h) } | h = (((h * 3 + 1) * 3 + 2) * 3 + 1) * 3 + 2
          """)
  void aStepSetsTheVariablesThatItIsGivenAndNoOthers(String step, String call, String meaning) {
    String inner = step.contains("g(") ? "\nparams.g = '(x, y) { t = x * y; x = fmix64(t) }'" : "";
    assertThat(whole("params.f = '" + step + "'" + inner, "h = seed", call).fingerprint())
        .isEqualTo(whole("", "h = seed", meaning).fingerprint());
  }

  @Test
  void theNewWordsCanStillNameVariables() {
    assertThat(whole("", "for = seed; in = 3; smulhi = 4; h = for * in + smulhi", "").fingerprint())
        .isEqualTo(whole("", "h = seed * 3 + 4", "").fingerprint());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (x) { x += h }    | f(h)                     | f:5: unknown name 'h'
          (x) { t = x }     | f(h); h = t              | f:4: unknown name 't'
          (x) { x += 1 }    | f(n)                     | unknown name 'x'
          (x) { if (len > 1) { x = 1 } } | f(n); h = n | unknown name 'n'
          (x) { x = 1 }     | ff(h)                    | unknown step 'ff'
          (x) { x = 1 }     | f(h, h)                  | f takes the arguments (x)
          (x, y) { x = y }  | f(h)                     | f takes the arguments (x, y)
          (x, x) { x = 1 }  | f(h, h)                  | 'x' names an argument and something else
          (x) { x = 1 } x   | f(h)                     | expected the end of the step
          47                | f(h)                     | expected a step
          ""                | f(h)                     | expected a step
          (x) { f(x) }      | f(h)                     | may nest at most 32 deep
          (x) { while (rest > 1) { rest -= 1 } } | f(h) | not inside another or in a step
          1 | for (i in 0..len) { }                    | the bound 'len' may use only numbers
          1 | for (h in 0..1) { }                      | 'h' names a counter and something else
          1 | for (i in 0..1) { i = 2 }                | 'i' cannot be assigned to
          1 | for (i in 1..0) { h = 2                  | expected '}'
          1 | for (i in 0..0x7fffffffffffffff) { }     | at most 500 calls and rounds
          1 | h[len] = 1                               | the index 'len' may use only numbers
          1 | h[0 - f] = 1                             | 'h' cannot have the index -1
          """)
  void aMistakeIsNamed(String f, String tail, String message) {
    assertThatThrownBy(() -> whole("params.f = '" + f + "'", "h = seed", tail))
        .isInstanceOf(VariantException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aWholeTailMustBeWrittenAndHasNoStride() {
    assertThatThrownBy(() -> Variant.parse("extends = 'fold16'\ntail_mode = 'whole'", "f"))
        .hasMessageContaining("'tail' is missing");
    assertThatThrownBy(() -> whole("stride = 3", "h = seed", "")).hasMessageContaining("no stride");
  }
}
