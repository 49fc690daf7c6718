package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceTest {
  private static final String TEXT =
      """
      extends = "murmur64a-repaired"
      tail_mode = ["partial", "last"]
      [params]
      m = "odd"
      r = "20..50"
      seed_add = "any"
      finalizer = ["fmix64", "moremur"]
      [stages]
      tail = [
        "block",
        "h ^= k; h *= m",
      ]
      """;

  @Test
  void listsWhatIsOpen() {
    assertThat(Space.parse(TEXT, "space").dimensions())
        .containsExactly(
            new Dimension.Constant("m", 64, true),
            new Dimension.Range("r", 20, 50),
            new Dimension.Choice("tail", List.of("block", "h ^= k; h *= m")),
            new Dimension.Constant("seed_add", 64, false),
            new Dimension.Choice("finalizer", List.of("fmix64", "moremur")),
            new Dimension.Choice("tail_mode", List.of("partial", "last")));
  }

  @Test
  void aPointIsTheVariantThatOneWouldWrite() {
    Space space = Space.parse(TEXT, "space");
    long[] point = {0xc6a4a7935bd1e995L, 47, 1, 0x9e3779b97f4a7c15L, 1, 0};
    Variant variant = space.variantAt(point, "found");
    assertThat(variant.name()).isEqualTo("found");
    assertThat(variant.fingerprint())
        .isEqualTo(Catalogue.variant("repaired-raw-tail-moremur").fingerprint());
    assertThat(variant.changes())
        .containsExactly("tail: block → h ^= k; h *= m", "finalizer: fmix64 → moremur");
    point[0] = 2;
    assertThatThrownBy(() -> space.variantAt(point, "even")).hasMessageContaining("2 is outside");
  }

  @Test
  void hundredsOfParametersCanBeOpen() {
    String params =
        IntStream.range(0, 200)
            .mapToObj(i -> "params.p" + i + " = 'odd'\n")
            .collect(Collectors.joining());
    String block =
        IntStream.range(0, 200)
            .mapToObj(i -> "h = h * p" + i + " + k;")
            .collect(Collectors.joining());
    Space space =
        Space.parse(
            "width = 64\nstages.start = 'h = seed'\n" + params + "stages.block = '" + block + "'",
            "wide");
    long[] ones = new long[200];
    Arrays.fill(ones, 1);
    assertThat(space.variantAt(ones, "ones").compile().hashLong(3, 1)).isEqualTo(1 + 200 * 3);
  }

  @Test
  void aPlainVariantIsASpaceOfOnePoint() {
    Space space = Space.parse("extends = 'murmur2'", "plain");
    assertThat(space.dimensions()).isEmpty();
    assertThat(space.variantAt(new long[0], "only").fingerprint())
        .isEqualTo(Catalogue.variant("murmur2").fingerprint());
  }

  @Test
  void aFaultInAnyOptionIsFoundWhenTheSpaceIsRead() {
    assertThatThrownBy(() -> Space.parse(TEXT.replace("50", "64"), "s"))
        .hasMessageStartingWith("s:5: shift by 64");
    assertThatThrownBy(() -> Space.parse(TEXT.replace("20..50", "50..20"), "s"))
        .hasMessageStartingWith("s:5: the range");
    assertThatThrownBy(() -> Space.parse(TEXT.replace("h *= m", "h *= q"), "s"))
        .hasMessageStartingWith("s:11: unknown name 'q'");
    assertThatThrownBy(() -> Space.parse("width = 32\nmixer = '1..32 ? ?'", "s"))
        .hasMessageStartingWith("s:2: shift 32");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[14..18 ? 15 odd ?]", "xorr:14..18,mul,xorr:15,mul:?,xorr"})
  void aMixerSpaceLeavesOperandsOpen(String mixer) {
    String text = "width = 32\nmixer = '" + mixer + "'";
    Space space = Space.parse(text, "mixers");
    assertThat(space.isMixerSpace()).isTrue();
    assertThat(space.dimensions())
        .containsExactly(
            new Dimension.Range("xorr1", 14, 18),
            new Dimension.Constant("mul2", 32, true),
            new Dimension.Constant("mul4", 32, true),
            new Dimension.Range("xorr5", 1, 31));
    assertThat(space.mixerAt(new long[] {16, 0x7feb352dL, 0x846ca68bL, 16}))
        .isEqualTo(Mixer.parse("lowbias32"));
    assertThatThrownBy(() -> Variant.parse(text, "mixers")).hasMessageContaining("run 'search'");
  }
}
