package dev.murmurlab.filter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.outside.EngineUser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ModuleTest {
  /**
   * So Maven runs the battery for a project that has a module-info.java and requires the filter.
   */
  @Test
  void theClassPathReachesTheEngineOnTheModulePath() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--module-path=target/classes",
                "--add-modules=dev.murmurlab.filter",
                "--class-path=target/test-classes",
                EngineUser.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(output).contains("dev.murmurlab.filter: 8");
    assertThat(process.waitFor()).isZero();
  }
}
