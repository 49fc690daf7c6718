package dev.murmurlab.workbench.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the Java on the pages about the libraries, in a folder of its own. */
class DocumentedSnippetsTest {
  private static final Pattern SNIPPET = Pattern.compile("(?s)```java\\R(.*?)```");
  private static final String PROGRAM =
      """
      import dev.murmurlab.battery.*;
      import dev.murmurlab.filter.*;
      import dev.murmurlab.variants.*;
      import java.io.*;
      import java.nio.file.*;

      public class Snippets {
        public static void main(String[] args) throws Exception {
          %s
        }
      }

      class MyHash {
        static long hash(byte[] key, int offset, int length, long seed) {
          return length == 0 ? seed : key[offset] + seed;
        }
      }
      """;

  @Test
  void everySnippetRuns(@TempDir Path folder) throws Exception {
    StringBuilder body = new StringBuilder();
    for (String page :
        new String[] {"README.md", "docs/filter.md", "docs/battery.md", "docs/variants.md"}) {
      String text = Files.readString(Path.of("../..", page));
      String snippets =
          SNIPPET
              .matcher(text)
              .results()
              .map(each -> "{\n" + each.group(1) + "}\n")
              .collect(joining());
      assertThat(snippets).as(page).isNotEmpty();
      body.append(snippets);
    }
    Files.writeString(folder.resolve("Snippets.java"), PROGRAM.formatted(body));
    Files.writeString(folder.resolve("mine.toml"), "extends = \"murmur64a\"\n");

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "Snippets.java")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("ignores input bytes");
    assertThat(folder.resolve("seen.filter")).isNotEmptyFile();
  }
}
