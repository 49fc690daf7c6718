package dev.murmurlab.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.testkit.engine.Events;

/** Compiles and runs the examples in docs/testkit.md. */
class DocumentedExamplesTest {
  private static final Path PAGE = Path.of("../../docs/testkit.md");
  private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\\R(.*?class (\\w+).*?)```");

  @TempDir Path folder;

  @Test
  void everyExamplePasses() throws Exception {
    try (URLClassLoader examples = compile(Files.readString(PAGE))) {
      assertAllPass(Suites.run("junit-jupiter", examples.loadClass("MyHashTest")), 2);
      assertAllPass(Suites.run("junit-jupiter", examples.loadClass("MyObjectsTest")), 1);
      assertAllPass(Suites.run("jqwik", examples.loadClass("MyHashContractTest")), 8);
      assertAllPass(Suites.run("jqwik", examples.loadClass("MyHashPropertiesTest")), 1);
    }
  }

  @Test
  void thePlantedFaultGivesTheMessageShown() throws Exception {
    String page = Files.readString(PAGE);
    String faulty =
        page.replace("key[offset + block + i] & 0xffL", "(long) key[offset + block + i]");
    try (URLClassLoader examples = compile(faulty)) {
      Map<String, String> failures =
          Suites.failures(Suites.run("jqwik", examples.loadClass("MyHashContractTest")));

      assertThat(page)
          .contains(failures.get("everyKeyBitMatters").replace("java.lang.AssertionError: ", ""));
    }
  }

  private static void assertAllPass(Events tests, int count) {
    assertThat(Suites.failures(tests)).isEmpty();
    assertThat(tests.succeeded().count()).isEqualTo(count);
  }

  private URLClassLoader compile(String page) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", System.getProperty("java.class.path")));
    for (var example : EXAMPLE.matcher(page).results().toList()) {
      Path source = folder.resolve(example.group(2) + ".java");
      arguments.add(Files.writeString(source, example.group(1)).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
