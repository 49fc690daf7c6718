package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import dev.murmurlab.variants.Mixer.Op;
import dev.murmurlab.variants.Mixer.Step;
import dev.murmurlab.variants.internal.parse.MixerNotation;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
  @Provide
  Arbitrary<Mixer> mixers() {
    return Arbitraries.of(32, 64)
        .flatMap(
            width ->
                Combinators.combine(Arbitraries.of(Op.class), Arbitraries.longs())
                    .as((op, bits) -> step(op, bits, width))
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(7)
                    .map(steps -> new Mixer(width, steps)));
  }

  private static Step step(Op op, long bits, int width) {
    if (MixerNotation.takesConstant(op)) {
      return new Step(op, (bits >>> -width) | (op == Op.MUL ? 1 : 0));
    }
    if (MixerNotation.takesSeveral(op) && bits % 3 == 0) {
      int least = op == Op.ROT ? 0 : 1;
      int count = op == Op.ROT ? 3 + 2 * (int) (bits & 1) : 2 + (int) (bits & 3);
      return MixerNotation.stepOf(
          op, new SplittableRandom(bits).ints(least, width).distinct().limit(count).toArray());
    }
    return new Step(op, MixerNotation.takesShift(op) ? 1 + Math.floorMod(bits, width - 1) : 0);
  }

  @Property(seed = "1")
  void theInverseUndoesIt(@ForAll("mixers") Mixer mixer, @ForAll long bits) {
    long value = bits & (-1L >>> -mixer.width());
    assertThat(mixer.inverse().orElseThrow().apply(mixer.apply(value))).isEqualTo(value);
  }

  @Property(seed = "2")
  void itsTextParsesBack(@ForAll("mixers") Mixer mixer) {
    assertThat(Mixer.parse(mixer.toString())).isEqualTo(mixer);
  }

  @Property(seed = "3", tries = 60)
  void aVariantRunsItTheSameWay(@ForAll("mixers") Mixer mixer, @ForAll long seed) {
    String text = "width = %s\nparams.f = '%s'\n[stages]\nstart = 'h = f(seed)'\nblock = ''";
    assertThat(Variant.parse(text.formatted(mixer.width(), mixer), "f").compile().hashLong(0, seed))
        .isEqualTo(mixer.apply(seed));
    assertThat(mixer.compile().applyAsLong(seed)).isEqualTo(mixer.apply(seed));
  }

  @Test
  void theLongestMixerCompiles() {
    Mixer mixer = Mixer.parse("rot:1+2+3+4+5+6+7,mul:9e3779b1,".repeat(499) + "not");
    assertThat(mixer.compile().applyAsLong(7)).isEqualTo(mixer.apply(7));
  }

  @Property(seed = "5", tries = 100)
  void evensensMixersFollowTheirDefinitions(@ForAll long value) {
    long x =
        (value ^ Long.rotateRight(value, 49) ^ Long.rotateRight(value, 24)) * 0x9fb21c651e98df25L;
    x = (x ^ x >>> 28) * 0x9fb21c651e98df25L;
    assertThat(Mixer.parse("rrmxmx").apply(value)).isEqualTo(x ^ x >>> 28);
    x = (value ^ Long.rotateRight(value, 25) ^ Long.rotateRight(value, 47)) * 0x9e6c63d0676a9a99L;
    x = (x ^ x >>> 23 ^ x >>> 51) * 0x9e6d62d06f6a9a9bL;
    assertThat(Mixer.parse("NASAM").apply(value)).isEqualTo(x ^ x >>> 23 ^ x >>> 51);
  }

  @Property(seed = "4", tries = 100)
  void namedMixersAgreeWithGuavaAndTheJdk(@ForAll long value) {
    // Murmur3 of the empty key is fmix32 of the seed; SplittableRandom is Mix13 of a counter.
    assertThat(Mixer.parse("fmix32").apply(value))
        .isEqualTo(Hashing.murmur3_32_fixed((int) value).hashBytes(new byte[0]).padToLong());
    assertThat(Mixer.parse("mix13").apply(value + 0x9e3779b97f4a7c15L))
        .isEqualTo(new SplittableRandom(value).nextLong());
  }

  @ParameterizedTest
  @CsvSource({
    "xor:ff, 800000fc", "mul:3, 80000009", "add:80000000, 3", "rot:1, 7", "not, 7ffffffc",
    "bswap, 3000080", "xorl:1, 80000005", "xorr:31, 80000002", "addl:1, 80000009",
        "subl:1, 7ffffffd"
  })
  void eachOperationDoesWhatItSays(String mixer, String expected) {
    assertThat(Long.toHexString(Mixer.parse(mixer).apply(0x80000003L))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " LowBias32 ",
        "16 7feb352d 15 846ca68b 16",
        "[ 16, 0x7FEB352D, 15, 0X846CA68B, 16 ]",
        "xorr:16,mul:7feb352d,xorr:15,mul:846ca68b,xorr:16",
        "xorr: 16, mul: 7feb352d, xorr: 15, mul: 846ca68b, xorr: 16\r\n"
      })
  void everyNotationGivesTheSameMixer(String text) {
    assertThat(Mixer.parse(text)).hasToString("[16 7feb352d 15 846ca68b 16]");
  }

  @Test
  void anEvenMultiplierOrNumberOfRotationsHasNoInverse() {
    assertThat(Mixer.parse("rot:0+7").inverse()).isEmpty();
    assertThat(Mixer.parse("16 7feb352c 15").inverse()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "fmix23, did you mean 'fmix32'?",
    "16 7feb352d 15 846ca68b, end with a shift",
    "32 7feb352d 15, a 32-bit mixer takes 1 to 31",
    "16 7feb352g 15, up to 16 hex digits",
    "xor:1 mull:3, did you mean 'mul'?",
    "xorr, takes a shift in decimal",
    "xorr:3+3, different distances",
    "xorr:513, below the width",
    "xorr:0+3, a 32-bit mixer takes 1 to 31",
    "addl:1+2, takes a shift in decimal",
    "not:3, takes no operand",
    "bits:32 mul:123456789, does not fit in 32 bits",
    "[], 1 to 1000 steps"
  })
  void aFaultNamesTheRule(String text, String rule) {
    assertThatThrownBy(() -> Mixer.parse(text))
        .isInstanceOf(VariantException.class)
        .hasMessageContaining(rule);
  }
}
