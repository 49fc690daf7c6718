package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeaknessCommandsTest {
  private static final String HASH_1 = "promoted-1";

  /** Under it that hash gives 0 for every key of up to 8 bytes. */
  private static final String WEAK_SEED = "0x5475322f50281a72";

  @Test
  void aPassWithAConstructedWeaknessIsNeverBare(@TempDir Path folder) {
    Run run = Run.of("test", HASH_1, "--profile=quick", "--key-set=key-flips-8", "--out", folder);

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsPattern("097c461c: pass, with \\d constructed weaknesses")
        .contains(WEAK_SEED, "ad70e71bd31cb44e");
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("097c461c passes, but has a constructed weakness</h1>");
    assertThat(folder.resolve("results.json")).content().contains(WEAK_SEED);
  }

  @Test
  void showGivesTheWeakSeedAndTheHashConfirmsIt() {
    assertThat(Run.of("show", HASH_1).out()).containsPattern("weakness .*" + WEAK_SEED);
    assertThat(Run.of("hash", HASH_1, "--seed", WEAK_SEED, "a", "bc").out().lines())
        .hasSize(2)
        .allMatch(line -> line.startsWith("0000000000000000"));
  }
}
