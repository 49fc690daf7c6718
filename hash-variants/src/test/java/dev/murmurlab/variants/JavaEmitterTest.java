package dev.murmurlab.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Longs;
import dev.murmurlab.filter.Hash64;
import java.io.ByteArrayOutputStream;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaEmitterTest {
  @Property(seed = "1", tries = 250)
  void compiledCodeEqualsTheInterpreter(@ForAll long shape) {
    Interpreter oracle = RandomVariants.generate(shape);
    assertAgrees(Variant.parse(oracle.toString(), "generated").compile(), oracle);
  }

  @Property(seed = "2", tries = 60)
  void aDefinitionParsesBackToTheSameHash(@ForAll long shape) {
    Interpreter oracle = RandomVariants.generate(shape);
    Variant variant = Variant.parse(oracle.toString(), "generated");
    Variant again = Variant.parse(variant.definition(), "definition");
    assertThat(again.fingerprint()).isEqualTo(variant.fingerprint());
    assertAgrees(again.compile(), oracle);
  }

  private static void assertAgrees(Hash64 hash, Interpreter oracle) {
    Random random = new Random(1);
    int longest = 3 * Math.max(oracle.stride(), oracle.words().size() * oracle.width() / 8) + 2;
    for (int length = 0; length <= longest; length++) {
      // Half of the keys fill their array, so that a load outside the key throws.
      int margin = random.nextBoolean() ? 0 : 1 + random.nextInt(9);
      byte[] array = new byte[length + 2 * margin];
      random.nextBytes(array);
      long seed = random.nextLong();
      assertThat(hash.hash(array, margin, length, seed))
          .as("%s bytes of%n%s", length, oracle)
          .isEqualTo(oracle.hash(Arrays.copyOfRange(array, margin, margin + length), seed));
    }
    long key = random.nextLong() | 0x8000000080000000L;
    assertThat(hash.hashLong(key, -3))
        .as("hashLong of%n%s", oracle)
        .isEqualTo(oracle.hash(Longs.toByteArray(Long.reverseBytes(key)), -3));
  }

  @Test
  void exportedAndPromotedSourceCompileCleanlyAndEqualTheInterpreter(@TempDir Path folder)
      throws Exception {
    int count = 20;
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

  private static Hash64 exported(Class<?> type) throws NoSuchMethodException {
    Method method = type.getMethod("hash", byte[].class, int.class, int.class, long.class);
    return (key, offset, length, seed) -> {
      try {
        Object result = method.invoke(null, key, offset, length, seed);
        return result instanceof Integer narrow ? Integer.toUnsignedLong(narrow) : (Long) result;
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("the exported method failed", e);
      }
    };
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
