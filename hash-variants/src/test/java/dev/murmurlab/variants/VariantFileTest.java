package dev.murmurlab.variants;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFileTest {
  private static final String MURMUR64A =
      """
      name = "mine"
      width = 64

      [params]
      m = "0xc6a4a7935bd1e995"
      r = 47

      [stages]
      start  = "h = seed ^ (len * m)"
      block  = "k *= m; k ^= k >> r; k *= m; h ^= k; h *= m"
      tail   = "h ^= k; h *= m"
      finish = "h ^= h >> r; h *= m; h ^= h >> r"
      """;

  private static Variant edited(String from, String to) {
    assertThat(MURMUR64A).contains(from);
    return Variant.parse(MURMUR64A.replace(from, to), "mine.toml");
  }

  static Stream<Arguments> faults() {
    String tail = "\"h ^= k; h *= m\"";
    return Stream.of(
        arguments("width", "widht", 2, "unknown key 'widht'; did you mean 'width'?"),
        arguments("finish", "finnish", 12, "did you mean 'finish'?"),
        arguments("[stages]\n", "", 8, "'start' belongs under [stages]"),
        arguments("r = 47", "r = 47\nstride = 7", 7, "'stride' belongs above the first table"),
        arguments("width = 64", "width = 48", 2, "width must be 32 or 64, not '48'"),
        arguments("width = 64", "", 1, "'width' is missing"),
        arguments("width = 64", "width = 32", 5, "does not fit in 32 bits"),
        arguments("width = 64", "width = 64\nstride = 0", 3, "stride must be from 1 to 256"),
        arguments("width = 64", "width = 64\nwords = 2", 3, "words lists names"),
        arguments("width = 64", "extends = 'murmur46a'", 2, "did you mean 'murmur64a'?"),
        arguments("r = 47", "r = 64", 6, "shift by 64 in 'k ^= k >> r' is past the width"),
        arguments("r = 47", "r = -1", 6, "shift by 0xffffffffffffffff"),
        arguments("r = 47", "r = -9223372036854775809", 6, "'-9223372036854775809' does not fit"),
        arguments("width = 64", "width = 128", 2, "for a 128-bit hash, list its words"),
        arguments(
            "width = 64", "width = 64\noutput = ['h', 'g', 'f']", 3, "32, 64 or 128 bits in all"),
        arguments("width = 64", "width = 64\noutput = ['h', 'h']", 3, "different variables"),
        arguments("width = 64", "width = 64\noutput = ['h', 'g']", 10, "start must set 'g'"),
        arguments("width = 64", "width = 64\nword_width = 24", 3, "must be 8, 16, 32 or 64"),
        arguments("width = 64", "width = 64\nseed_width = 65", 3, "from 0 to 64"),
        arguments(tail, "'if (k > 3) { h = 1 }'", 11, "choose by any other value with ?:"),
        arguments(tail, "'h = u8(k)'", 11, "the offset 'k' may use only len"),
        arguments(tail, "'h = u8(u8(0))'", 11, "may use only len"),
        arguments(tail, "'if (len > 3) h = 1'", 11, "expected '{'"),
        arguments(tail, "'if (len > 3) { h = 1'", 11, "expected '}'"),
        arguments(tail, "'if (len > 3) { t = 1 }; h = t'", 11, "unknown name 't'"),
        arguments(tail, "'h <= k'", 11, "expected '='"),
        arguments(tail, "'h = k ? 1'", 11, "expected ':'"),
        arguments(tail, "'while (rest >= 1) { h += 1 }'", 11, "a loop has the form"),
        arguments(tail, "'while (rest >= 1) { rest -= 2 }'", 11, "a loop has the form"),
        arguments(tail, "'while (len >= 1) { rest -= 1 }'", 11, "a loop has the form"),
        arguments(tail, "'while (rest >= 0) { rest -= 1 }'", 11, "a loop has the form"),
        arguments("h = seed", "while (len > 1) {}; h = seed", 9, "only in the tail"),
        arguments(tail, "'" + "if (len) {".repeat(300) + "'", 11, "at most 32 deep"),
        arguments(tail, "'h = " + "k ? 1 : ".repeat(400) + "0'", 11, "at most 32 deep"),
        arguments("r = 47", "r = 4.5", 6, "'4.5' is not a whole number"),
        arguments("r = 47", "r = '047'", 6, "would be octal"),
        arguments("r = 47", "r = 47\nrr = 29", 7, "no stage uses the parameter 'rr'"),
        arguments("r = 47", "r = 47\nr = 29", 7, "Duplicate key"),
        arguments("r = 47", "r\u00a0= 47", 6, "which holds U+00A0 NO-BREAK SPACE"),
        arguments("r = 47", "r = -14313749767032793493", 6, "does not fit"),
        arguments("r = 47", "r = = 47", 6, "in 'r = = 47'"),
        arguments("r = 47", "r = [29, 47]", 6, "run 'search'"),
        arguments("r = 47", "r = " + "[".repeat(20_000), 1, "not valid TOML"),
        arguments("0xc6a4", "c6a4", 5, "as 0x and hex digits"),
        arguments("h = seed", "g = seed", 9, "start must set 'h'"),
        arguments("h = seed", "h = k ^ seed", 9, "unknown name 'k'"),
        arguments(tail, "'''\nh ^= k\n\nh *= n\n'''", 14, "unknown name 'n'"),
        arguments(tail, "'h = rotr(h, 64)'", 11, "past the width"),
        arguments(tail, "'h = fmix46(h)'", 11, "did you mean 'fmix64'?"),
        arguments(tail, "'h = fmix32(h)'", 11, "'fmix32' is a 32-bit mixer"),
        arguments(tail, "'h = (h ^ k'", 11, "expected ')', found the end of the stage"),
        arguments(tail, "'h ^= k h *= m'", 11, "expected an operator or ';', found 'h'"),
        arguments(tail, "'h /= k'", 11, "must be a constant above 0"),
        arguments(tail, "'seed = k'", 11, "'seed' cannot be assigned to"),
        arguments(
            tail, "'h = " + "(".repeat(900) + "k" + ")".repeat(900) + "'", 11, "at most 32 deep"),
        arguments(tail, "'h = k" + " + k".repeat(900) + "'", 11, "at most 64 operations"),
        arguments(tail, "'" + "block;".repeat(900) + "'", 11, "at most 500 operations"),
        arguments(tail, "'h = " + "~".repeat(50_000) + "k'", 11, "at most 2000 tokens"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("faults")
  void aFaultIsOneLineWithFileLineAndCause(String from, String to, int line, String cause) {
    assertThatThrownBy(() -> edited(from, to))
        .isInstanceOf(VariantException.class)
        .hasMessageStartingWith("mine.toml:" + line + ": ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Property(seed = "1", tries = 400)
  void aMistypedFileWorksOrIsRefusedWithItsLine(
      @ForAll @IntRange(max = 250) int position,
      @ForAll
          @Chars({'(', ')', '=', ';', '"', '[', '.', '#', '\n', ' ', '0', 'k', '>', '\\', 'é', ','})
          char typed) {
    int at = position % MURMUR64A.length();
    String text = MURMUR64A.substring(0, at) + typed + MURMUR64A.substring(at + 1);
    try {
      Variant variant = Variant.parse(text, "mine.toml");
      assertThat(Variant.parse(variant.definition(), "again").fingerprint())
          .isEqualTo(variant.fingerprint());
    } catch (VariantException e) {
      assertThat(e.getMessage()).matches("mine\\.toml:\\d+: .+");
    }
  }

  static Stream<Arguments> spellings() {
    return Stream.of(
        arguments("\n", "\r\n"),
        arguments("name", "\uFEFFname"),
        arguments("\n", "  # note\n\n"),
        arguments("\"0xc6a4a7935bd1e995\"", "0xc6a4a7935bd1e995"),
        arguments("\"0xc6a4a7935bd1e995\"", "14313749767032793493"),
        arguments("0xc6a4a7935bd1e995", " 0XC6A4_A793_5BD1_E995ULL"),
        arguments("\"0xc6a4a7935bd1e995\"", "-4132994306676758123"),
        arguments("\"0xc6a4a7935bd1e995\"", "'-0x395b586ca42e166bL'"),
        arguments(">>", ">>>"),
        arguments("h ^= k; h *= m\"", "h = m * (k ^ h); unused = h + 1 /* note */; // note\""),
        arguments("\"h ^= k; h *= m\"", "'''\n  h ^= k # note\n  h *=\n    m\n'''"),
        arguments("k *= m; k ^= k >> r; k *= m; h ^= k", "t = k * m; h ^= (t ^ t >> 40 + 7) * m"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void anotherSpellingIsTheSameHash(String from, String to) {
    Variant variant = edited(from, to);
    assertThat(variant.fingerprint()).isEqualTo(Catalogue.variant("murmur64a").fingerprint());
    assertThat(VerificationCode.of(variant.compile(), 64)).isEqualTo("1F0D3804");
  }

  @Test
  void aBareTomlIntegerOfAnyLengthKeepsItsValue() {
    for (int shift = 0; shift < 64; shift++) {
      long value = 0xc6a4a7935bd1e995L >>> shift;
      for (String number : List.of(Long.toUnsignedString(value), "0x" + Long.toHexString(value))) {
        assertThat(edited("\"0xc6a4a7935bd1e995\"", number).fingerprint())
            .as(number)
            .isEqualTo(edited("c6a4a7935bd1e995", Long.toHexString(value)).fingerprint());
      }
    }
  }

  @Test
  void digitsInAStringAreTextAndThoseAfterItANumber() {
    String digits = "7109453100751455733";
    String description = "description = \"\"\"a \\\"\"\" " + digits + " b\"\"\"\n";

    Variant variant =
        Variant.parse(description + MURMUR64A.replace("\"0xc6a4a7935bd1e995\"", digits), "mine");

    assertThat(variant.description()).isEqualTo("a \"\"\" " + digits + " b");
    assertThat(variant.fingerprint()).isEqualTo(edited("0xc6a4a7935bd1e995", digits).fingerprint());
  }

  @Test
  void aNegativeNumberOfAnyLengthIsItsTwosComplement() {
    for (int shift = 0; shift < 64; shift++) {
      long value = -7046029254386353131L >> shift;
      assertThat(edited("\"0xc6a4a7935bd1e995\"", Long.toString(value)).fingerprint())
          .as("%s", value)
          .isEqualTo(edited("c6a4a7935bd1e995", Long.toHexString(value)).fingerprint());
    }
    assertThat(Variant.parse("extends = 'murmur3-32'\nparams.c1 = -862048943", "java").changes())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if",
        "else",
        "while",
        "at",
        "u64",
        "seed_high",
        "output",
        "word_width",
        "peer",
        "nasam"
      })
  void aFileMayKeepAnyNameThatTheFirstReleaseLeftFree(String name) {
    for (String old : List.of("k", "m")) {
      String words = old.equals("k") ? "words = ['" + name + "']\n" : "";
      assertThat(
              Variant.parse(words + MURMUR64A.replaceAll("\\b" + old + "\\b", name), "old")
                  .fingerprint())
          .isEqualTo(Catalogue.variant("murmur64a").fingerprint());
    }
  }

  @Test
  void pathsReadsAndOutputsAreInTheFingerprint() {
    String loop = "while (rest >= 2) { h = h * m + u16(at); rest -= 2 }";
    Stream<Variant> tails =
        Stream.of(
                loop,
                loop.replace(">= 2", ">= 3"),
                loop.replace("-= 2", "-= 1"),
                loop.replace("u16", "u8"),
                loop.replace("at", "at + 1"),
                "if (rest >= 2) { h = h * m + u16(at) }",
                "if (rest >= 2) {} else { h = h * m + u16(at) }",
                "h = k < h ? k : h",
                "h = k <= h ? k : h",
                "h = k > h ? k : h")
            .map(tail -> edited("\"h ^= k; h *= m\"", "'" + tail + "'"));
    Stream<Variant> layouts =
        Stream.of(
                "",
                "output = ['h', 'g']",
                "output = ['g', 'h']",
                "word_width = 32",
                "word_width = 32\nstride = 16",
                "seed_width = 0")
            .map(key -> Variant.parse("extends = 'murmur3-128'\n" + key, "layout"));
    assertThat(Stream.concat(tails, layouts).map(Variant::fingerprint)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "o = len; n = (o & 7) * 8; h ^= k << n",
        "n = (h & 7) * 8; h ^= rotl(k, n)",
        "n = h; n &= 7; h ^= rotl(k, n)",
        "n = k * 2; h += k ^ n",
        "h += h * 2 + k",
        "h ^= u32(at) * 256; h += k"
      })
  void noLossIsClaimedWhereTheBitsLiveOn(String tail) {
    assertThat(edited("\"h ^= k; h *= m\"", "'" + tail + "'").warnings()).isEmpty();
  }

  @Test
  void aMixerHasTheFingerprintOfItsSteps() {
    String finish = "h ^= h >> r; h *= m; h ^= h >> r";
    String steps =
        "h ^= h >> 33; h *= 0xff51afd7ed558ccd; h ^= h >> 33; h *= 0xc4ceb9fe1a85ec53; h ^= h >> 33";
    assertThat(edited(finish, "h = fmix64(h)").fingerprint())
        .isEqualTo(edited(finish, steps).fingerprint());
  }

  @Test
  void everyChangeToTheArithmeticChangesTheFingerprint() {
    assertThat(
            Stream.of(
                    edited("mine", "other"),
                    edited("47", "46"),
                    edited("h ^= k; h *= m\"\nfinish", "h += k; h *= m\"\nfinish"),
                    edited("width = 64", "width = 64\nstride = 7"),
                    edited("width = 64", "width = 64\nseed_width = 32"),
                    edited("width = 64", "width = 64\ntail_mode = 'last'"),
                    edited("seed ^ (len * m)", "len ^ (seed * m)"))
                .map(Variant::fingerprint))
        .doesNotHaveDuplicates();
  }

  @Test
  void extendsANeighbourAndSaysWhatChanged(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("base.toml"), "control = true\npeer = true\n" + MURMUR64A);
    Path file =
        Files.writeString(
            folder.resolve("child.toml"),
            "extends = 'base'\nstride = 7\n[params]\nr = 29\nm = 0xC6A4A7935BD1E995");
    Variant child = Variant.read(file);
    assertThat(child.name()).isEqualTo("child");
    assertThat(child.control()).isFalse();
    assertThat(child.peer()).isFalse();
    assertThat(Variant.read(folder.resolve("base.toml")).peer()).isTrue();
    assertThat(child.parent()).contains("mine");
    assertThat(child.changes()).containsExactly("r: 47 → 29", "stride: 8 → 7");
  }

  @Test
  void aLoopOfExtendsIsNamed(@TempDir Path folder) throws IOException {
    Path a = Files.writeString(folder.resolve("a.toml"), "extends = 'b.toml'");
    Path b = Files.writeString(folder.resolve("b.toml"), "\nextends = 'a'");
    assertThatThrownBy(() -> Variant.read(a))
        .hasMessage(b + ":2: a loop of extends: a.toml extends b.toml extends a.toml");
  }

  @Test
  void whatIsNoVariantFileIsRefused(@TempDir Path folder) throws IOException {
    Path wide = Files.writeString(folder.resolve("wide.toml"), MURMUR64A, UTF_16);
    Path large = Files.writeString(folder.resolve("large.toml"), MURMUR64A + "#".repeat(70_000));
    assertThatThrownBy(() -> Variant.read(wide)).hasMessageContaining("save it as UTF-8");
    assertThatThrownBy(() -> Variant.read(large)).hasMessageContaining("at most 64 KiB");
    assertThatThrownBy(() -> Variant.read(folder)).hasMessageContaining("is a folder");
  }

  @Test
  void stepsThatLoseInformationAreWarnedOf() {
    assertThat(edited("mine", "sound").warnings()).isEmpty();
    assertThat(edited("len * m", "len * 2").warnings()).isEmpty();
    assertThat(edited("e995", "e994").warnings())
        .contains(
            "mine.toml:5: 'k *= m' loses information: the multiplier 0xc6a4a7935bd1e994 is even");
    assertThat(edited("k ^= k >> r", "k ^= rotl(k, r)").warnings())
        .singleElement()
        .asString()
        .contains("0 and 0xffffffffffffffff give the same result");
    assertThat(edited("h ^= k; h *= m\"\nfinish", "t = k; t &= 7; h ^= t\"\nfinish").warnings())
        .singleElement()
        .asString()
        .contains("'t &= 7' loses information");
    assertThat(edited("r = 47", "r = 0").warnings()).hasSize(2);
    assertThat(edited("seed ^", "").warnings())
        .containsExactly("mine.toml:9: the seed never reaches the hash");
    assertThat(edited("m; h ^= k", "m").warnings())
        .containsExactly("mine.toml:10: the word 'k' never reaches the hash");
    assertThat(edited("width = 64", "width = 64\nstride = 9").warnings())
        .containsExactly("mine.toml:3: a stride of 9 reads only 8 bytes of every 9");
  }
}
