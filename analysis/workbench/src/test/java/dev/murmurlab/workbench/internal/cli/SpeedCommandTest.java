package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeedCommandTest {
  @TempDir Path folder;

  @Test
  void itTimesEachLengthInBothModesAndAMixerAtItsWord() throws IOException {
    Run run = Run.of("speed", "promoted", "fmix32", "--lengths", "1..8", "--out", folder);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("promoted leads", "A mixer's time is for a word");
    Path sheet = folder.resolve("speed.csv");
    String written = Files.readString(sheet);
    assertThat(
            written
                .lines()
                .map(
                    line ->
                        line.replace("\"", "")
                            .replaceFirst(",[\\d.E]+,[\\d.E]+,[\\d.E]+,(true|false),.*", "")))
        .containsExactly(
            written.lines().findFirst().orElseThrow(),
            "promoted,4,latency",
            "promoted,4,throughput",
            "promoted,1..8,latency",
            "promoted,1..8,throughput",
            "fmix32,4,latency",
            "fmix32,4,throughput");
    assertThat(written).contains("hash,bytes,mode,nanos,");

    Files.delete(sheet);
    assertThat(Run.of("report", folder).status()).isZero();
    assertThat(sheet).hasContent(written);
  }

  @Test
  void aBadLengthLeavesNoFolder() {
    Run run = Run.of("speed", "promoted", "--lengths", "8,2MiB", "--out", folder.resolve("run"));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains("--lengths", "2MiB", "1 MiB");
    assertThat(folder).isEmptyDirectory();
  }
}
