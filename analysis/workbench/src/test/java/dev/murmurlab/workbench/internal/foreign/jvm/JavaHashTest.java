package dev.murmurlab.workbench.internal.foreign.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.hash.Hashing;
import dev.murmurlab.battery.Battery;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaHashTest {
  private static final String SHAPES = HashShapes.class.getName();
  private static final String GUAVA = "com.google.common.hash.Hashing";
  private static final String HASH4J = "com.dynatrace.hash4j.hashing.Hashing";

  /** The libraries' values are those of libmurmurhash and libxxhash. */
  @ParameterizedTest
  @CsvSource({
    "#bytes, ab, 32, 0, 261",
    "#seededBytes, a, 64, 32, 66",
    "#seededText, é, 64, 64, ee",
    "#number, a1234567, 64, 64, 373635343332315c",
    "#words, a, 128, 32, 61 5",
    "#filling, abc, 128, 64, 3 5",
    "#instance, é😀, 32, 0, 3",
    "'#counted(key,length,seed)', ab, 32, 32, 610205",
    "'#seededBytes(key,length)', ab, 64, 0, 63",
    "dev.murmurlab.workbench.internal.foreign.jvm.HashShapes.Nested#length, abc, 32, 0, 3",
    "#looped, a, 32, 32, 85",
    "$Prepared#hash, abc, 64, 64, 503",
    "#twice, a, 32, 0, 2",
    "#twice(String), a, 32, 0, 1",
    "java.lang.String#hashCode, hé, 32, 0, d81",
    "java.math.BigInteger#hashCode, a, 32, 0, 61",
    GUAVA + "#murmur3_32_fixed, hello, 32, 32, 7b258471",
    GUAVA + "#murmur3_128, hello, 128, 32, 79257df8759a31d6 b5b83cf4b0674ac1",
    HASH4J + "#murmur3_32, hello, 32, 32, 7b258471",
    HASH4J + "#murmur3_128, hello, 128, 32, 79257df8759a31d6 b5b83cf4b0674ac1",
    HASH4J + "#xxh64, hello, 64, 64, 4d8cc3c237f0bf24",
  })
  void eachShapeGetsItsKeyAndSeed(String name, String text, int width, int seedBits, String value) {
    JavaHash hash = named(name);
    assertThat(hash.shape().width()).isEqualTo(width);
    assertThat(hash.shape().seedBits()).isEqualTo(seedBits);
    byte[] key = ("__" + text + "_").getBytes(UTF_8);
    for (Hash64 loaded : List.of(hash.load(), hash.loadFor(5))) {
      long[] words = {loaded.hash(key, 2, key.length - 3, 5) & (width == 32 ? 0xffffffffL : -1)};
      if (loaded instanceof Hash128 wide) {
        words = new long[2];
        wide.hash(key, 2, key.length - 3, 5, words);
      }
      assertThat(Arrays.stream(words).mapToObj(Long::toHexString).collect(joining(" ")))
          .isEqualTo(value);
    }
  }

  @Test
  void aFieldMayHoldAHasher() {
    assertThat(named("#FIELD").load().hash(new byte[3], 0, 3, 0))
        .isEqualTo(Hashing.farmHashFingerprint64().hashBytes(new byte[3]).asLong());
  }

  @Test
  void aChoiceAmongOverloadsIsSaid() {
    assertThat(named("#twice").shape().doubt()).contains("int twice(byte[])", "'#twice(String)'");
    assertThat(named("#bytes").shape().doubt()).isNull();
  }

  @Test
  void anIntThatMayBeALengthOrASeedIsSaid() {
    assertThat(named("#counted").shape().doubt())
        .contains("read as (key,offset,length)", "'#counted(key,length,seed)'");
    assertThat(named("#counted(key,offset,length)").shape().doubt()).isNull();
  }

  @Test
  void aStarOnTheClassPathStandsForAFoldersJars(@TempDir Path folder) throws IOException {
    String file = SHAPES.replace('.', '/') + "$Nested.class";
    try (var jar = new JarOutputStream(Files.newOutputStream(folder.resolve("shapes.jar")));
        var code = HashShapes.class.getResourceAsStream("/" + file)) {
      jar.putNextEntry(new JarEntry(file));
      code.transferTo(jar);
    }

    Class<?> found = UserClasses.find(SHAPES + "$Nested", folder + File.separator + "*");

    assertThat(found.getProtectionDomain().getCodeSource().getLocation().getPath())
        .endsWith("shapes.jar");
  }

  @Property(seed = "1", tries = 300)
  void textBecomesTheStringThatItSpells(@ForAll String text) {
    byte[] bytes = text.getBytes(UTF_8);
    assertThat(KeyForm.text(bytes, 0, bytes.length)).isEqualTo(new String(bytes, UTF_8));
  }

  @Test
  void distinctKeysStayDistinctEvenIfTheStringIsEncodedAgain() {
    // Every kind of lead and continuation byte, with those that spell the escapes themselves.
    byte[] alphabet = HexFormat.of().parseHex("003f80909fa0bdbebfc0c2e0edeeeff0f4f5ff");
    Set<String> seen = new HashSet<>();
    List<byte[]> keys = new ArrayList<>(List.of(new byte[0]));
    for (int i = 0; i < keys.size(); i++) {
      byte[] key = keys.get(i);
      seen.add(new String(KeyForm.text(key, 0, key.length).getBytes(UTF_8), UTF_8));
      for (int b = 0; key.length < 4 && b < alphabet.length; b++) {
        byte[] longer = Arrays.copyOf(key, key.length + 1);
        longer[key.length] = alphabet[b];
        keys.add(longer);
      }
    }
    assertThat(seen.size()).isEqualTo(keys.size());
  }

  @ParameterizedTest
  @CsvSource({
    "#soundText, true",
    "#soundNumber, true",
    "#number, false",
    "java.lang.String#hashCode, false"
  })
  void aConversionNeitherFailsASoundHashNorHidesAWeakOne(String name, boolean passes) {
    HashShape shape = named(name).shape();
    TestedHash hash = new TestedHash(named(name).load(), shape.width(), shape.seedBits());
    assertThat(Battery.of(Profile.QUICK).glance(hash).passed()).isEqualTo(passes);
  }

  @Test
  void aHashOfNumbersIsNotGivenOtherKeysOfTheUsers(@TempDir Path folder) throws IOException {
    String name = "java:java.lang.Long#hashCode";
    assertThat(Run.of("hash", name, "--key-format", "long", "0x300000005").out().lines())
        .containsExactly("00000006");
    Path keys = Files.writeString(folder.resolve("keys.txt"), "42\n");
    for (String command : List.of("hash", "test")) {
      Run run = Run.of(command, name, "--keys", keys);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("--key-format long");
    }
  }

  @Test
  void aFixedSeedArrivesWholeUnlessItsWidthIsStated() {
    String name = "java:" + SHAPES + "#upperSeed";
    Run whole = Run.of("hash", name, "--seed=0x700000001", "k");
    assertThat(whole.out() + whole.err()).isEqualToIgnoringNewLines("00000007");

    Run cut = Run.of("hash", name, "--seed=-1", "--seed-width=32", "k");
    assertThat(cut.out()).startsWith("00000000");
    assertThat(cut.err()).contains("it gets 0xffffffff");
  }

  @Test
  void aMissingConstructorIsNamed() {
    assertThatThrownBy(() -> named("$Order#hashCode").shape())
        .hasMessageContainingAll("public constructor", "Order(String)");
  }

  @Test
  void aNullResultIsTheHashsFault() {
    assertThatThrownBy(() -> named("#nothing").load().hash(new byte[1], 0, 1, 0))
        .hasMessage("the hash returned null, not a long[] of 2 words");
  }

  private static JavaHash named(String name) {
    return JavaHash.named("java:" + (name.matches("[#$].*") ? SHAPES : "") + name, "", null);
  }
}
