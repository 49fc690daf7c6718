package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Longs;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaEmitterTest {
  @Property(seed = "1", tries = 200)
  void compiledCodeEqualsTheInterpreter(@ForAll long shape) {
    Interpreter oracle = RandomVariants.generate(shape);
    assertAgrees(Variant.parse(oracle.toString(), "generated").compile(), oracle);
  }

  @Property(seed = "2", tries = 30)
  void aDefinitionParsesBackToTheSameHash(@ForAll long shape) {
    Interpreter oracle = RandomVariants.generate(shape);
    Variant variant = Variant.parse(oracle.toString(), "generated");
    Variant again = Variant.parse(variant.definition(), "definition");
    assertThat(again.fingerprint()).isEqualTo(variant.fingerprint());
    assertAgrees(again.compile(), oracle);
  }

  private static void assertAgrees(Hash64 hash, Interpreter oracle) {
    Random random = new Random(1);
    int blockBytes = oracle.words().size() * oracle.wordWidth() / 8;
    // Small blocks reach their last method after 16 rounds, and others after two.
    int rounds = blockBytes < 8 ? 18 : 3;
    int longest = Math.max(42, rounds * Math.max(oracle.stride(), blockBytes) + 2);
    for (int length = 0; length <= longest; length++) {
      // Half of the keys fill their array, so that a load outside the key throws.
      int margin = random.nextBoolean() ? 0 : 1 + random.nextInt(9);
      byte[] array = new byte[length + 2 * margin];
      random.nextBytes(array);
      long seed = random.nextLong();
      BigInteger expected = oracle.hash(Arrays.copyOfRange(array, margin, margin + length), seed);
      assertThat(AllBits.of(hash, array, margin, length, seed))
          .as("%s bytes of%n%s", length, oracle)
          .isEqualTo(expected);
      assertThat(hash.hash(array, margin, length, seed)).isEqualTo(expected.longValue());
    }
    long key = random.nextLong() | 0x8000000080000000L;
    assertThat(hash.hashLong(key, -3))
        .as("hashLong of%n%s", oracle)
        .isEqualTo(oracle.hash(Longs.toByteArray(Long.reverseBytes(key)), -3).longValue());
  }

  @Test
  void exportedAndPromotedSourceCompileCleanlyAndEqualTheInterpreter(@TempDir Path folder)
      throws Exception {
    int count = 12;
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Variant variant = Variant.parse(RandomVariants.generate(i).toString(), "generated");
      files.add(Files.writeString(folder.resolve("E" + i + ".java"), variant.javaSource("E" + i)));
      files.add(
          Files.writeString(folder.resolve("P" + i + ".java"), variant.javaSource("a.b", "P" + i)));
    }
    try (URLClassLoader loader = javac(folder, files)) {
      for (int i = 0; i < count; i++) {
        Interpreter oracle = RandomVariants.generate(i);
        var promoted = loader.loadClass("a.b.P" + i).getDeclaredConstructor();
        promoted.setAccessible(true);
        assertAgrees((Hash64) promoted.newInstance(), oracle);
        assertAgrees(exported(loader.loadClass("E" + i)), oracle);
      }
    }
  }

  @Test
  void aNameStaysTextInGeneratedSource(@TempDir Path folder) throws Exception {
    Variant variant = Variant.parse("name = '3 */ \\u000a <b>é'\nextends = 'murmur2'", "odd.toml");
    Path file = Files.writeString(folder.resolve("Variant3U000aBHash.java"), variant.javaSource());
    try (URLClassLoader loader = javac(folder, List.of(file))) {
      assertThat(VerificationCode.of(exported(loader.loadClass("Variant3U000aBHash")), 32))
          .isEqualTo("27864C1E");
    }
    assertThatThrownBy(() -> variant.javaSource("a; b", "C")).hasMessageContaining("package name");
    assertThatThrownBy(() -> variant.javaSource("class")).hasMessageContaining("class name");
  }

  private static URLClassLoader javac(Path folder, List<Path> files) throws Exception {
    Path filter = Path.of(Hash64.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xlint:all",
                "-Werror",
                "-proc:none",
                "-cp",
                filter.toString(),
                "-d",
                folder.toString()));
    files.forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Hash64.class.getClassLoader());
  }

  private static Hash64 exported(Class<?> type) {
    Method method =
        Arrays.stream(type.getMethods())
            .filter(each -> each.getName().equals("hash"))
            .findFirst()
            .orElseThrow();
    if (method.getReturnType() == void.class) {
      return (Hash128)
          (key, offset, length, seed, out) -> invoke(method, key, offset, length, seed, out);
    }
    return (key, offset, length, seed) -> {
      Object result = invoke(method, key, offset, length, seed);
      return result instanceof Integer narrow ? Integer.toUnsignedLong(narrow) : (Long) result;
    };
  }

  private static Object invoke(Method method, Object... arguments) {
    try {
      return method.invoke(null, arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the exported method failed", e);
    }
  }

  /** HotSpot interprets a method of more than 8,000 bytes for ever. */
  @ParameterizedTest
  @CsvSource({"32, 1, 1", "64, 1, 2", "64, 130, 2", "32, 240, 4"})
  void noMethodOfALargeVariantIsTooLongToBeCompiled(
      int width, int variables, int outputs, @TempDir Path folder) throws Exception {
    Interpreter oracle = RandomVariants.large(width, Math.max(variables, outputs), outputs);
    Variant variant = Variant.parse(oracle.toString(), "large");
    assertAgrees(variant.compile(), oracle);
    Path file = Files.writeString(folder.resolve("Large.java"), variant.javaSource("a", "Large"));
    javac(folder, List.of(file)).close();
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    java.util.spi.ToolProvider.findFirst("javap")
        .orElseThrow()
        .run(out, out, "-c", "-p", folder.resolve("a/Large.class").toString());
    assertThat(
            Pattern.compile("(?m)^ +(\\d+): ")
                .matcher(listing.toString())
                .results()
                .mapToInt(line -> Integer.parseInt(line.group(1)))
                .max()
                .orElseThrow())
        .isBetween(500, 7000);
  }

  @Test
  void theLargestStagesCompile() {
    String statement =
        "h = " + "rotl(".repeat(30) + "h" + " * 3 + k, 1)".repeat(16) + ", 1)".repeat(14) + ";";
    Variant variant =
        Variant.parse(
            "width = 32\nstride = 1\n[stages]\nstart = 'h = seed'\nblock = '%s'"
                .formatted(statement.repeat(8)),
            "large.toml");
    Hash64 hash = variant.compile();
    assertThat(hash.hashLong(7, 1))
        .isEqualTo(hash.hash(new byte[] {7, 0, 0, 0, 0, 0, 0, 0}, 0, 8, 1));
  }

  @Test
  void aCompiledClassIsUnloadedWhileItsVariantLives() {
    Variant variant = Catalogue.variant("murmur2");
    WeakReference<Class<?>> compiled = new WeakReference<>(variant.compile().getClass());
    for (int i = 0; i < 10 && compiled.get() != null; i++) {
      System.gc();
    }
    assertThat(compiled.get()).isNull();
    assertThat(VerificationCode.of(variant.compile(), 32)).isEqualTo("27864C1E");
  }
}
