package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher, in a small checkout whose Maven is a script and whose jar echoes its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;

  public static final class Echo {
    public static void main(String[] args) {
      System.out.print(String.join("|", args));
    }
  }

  @BeforeEach
  void makeACheckout() throws Exception {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Echo.class.getName());
    String code = Echo.class.getName().replace('.', '/') + ".class";
    try (var jar =
            new JarOutputStream(Files.newOutputStream(folder.resolve("built.jar")), manifest);
        InputStream in = Echo.class.getResourceAsStream("/" + code)) {
      jar.putNextEntry(new JarEntry(code));
      in.transferTo(jar);
    }
    Files.copy(Path.of("../../murmurlab"), folder.resolve("launcher"));
    Files.writeString(
        folder.resolve("mvn"),
        """
        #!/bin/sh
        printf '\\033[0m'
        mkdir -p src/target/classes analysis/workbench/target
        touch src/target/classes/A.class
        [ -z "$BROKEN" ] || { printf '[\\033[1;31mERROR\\033[m] no\\n'; exit 1; }
        cp ../built.jar analysis/workbench/target/murmurlab.jar
        """);
    Run made =
        run(
            """
            set -e; chmod +x launcher mvn; mkdir 'a clone'; mv launcher 'a clone/murmurlab'; cd 'a clone'
            for m in src hash-variants analysis/battery analysis/workbench; do
              mkdir -p $m/src/main src/main; touch $m/pom.xml pom.xml
            done
            """);
    assertThat(made.status()).as(made.err()).isZero();
  }

  @Test
  void itRunsThroughARelativeLinkInALinkedFolderAndBuildsOnceInPlainText() throws Exception {
    Run run =
        run(
            """
            mkdir -p real/bin; ln -s '../../a clone/murmurlab' real/bin/m; ln -s real/bin bin
            bin/m 'a b' '*' && bin/m c
            """);

    assertThat(run).isEqualTo(new Run(0, "a b|*c", "Building Murmurlab...\n"));
  }

  @ParameterizedTest
  @CsvSource({"'', 0", "yes, 3"})
  void aLaterMavenFindsItsUncheckedClassesStale(String broken, int status) throws Exception {
    Run run = run("BROKEN=" + broken + " 'a clone/murmurlab'");

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).doesNotContain("\033");
    assertThat(Files.getLastModifiedTime(folder.resolve("a clone/src/target/classes/A.class")))
        .isLessThan(Files.getLastModifiedTime(folder.resolve("a clone/src/main")));
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_OPTS=-Xmx4gb, 2, Invalid maximum heap size",
    "JAVA_HOME=none, 3, cannot find none/bin/java"
  })
  void aJvmThatDoesNotStartIsNoFailedHash(String setting, int status, String message)
      throws Exception {
    Run run = run(setting + " 'a clone/murmurlab'");

    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err()).contains(message);
  }

  private Run run(String script) throws Exception {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
    shell.environment().put("PATH", folder + ":" + System.getenv("PATH"));
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().keySet().removeAll(Set.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS"));
    return Jvm.run(shell);
  }
}
