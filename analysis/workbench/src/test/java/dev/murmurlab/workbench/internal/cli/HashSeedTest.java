package dev.murmurlab.workbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SearchRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With --hash-seed, every stage judges a hash under that seed and no other. */
class HashSeedTest {
  /** Gives 0 for every key under seed 5, and is sound under other seeds. */
  private static final String WEAK_UNDER_5 =
      """
      extends = "murmur64a-repaired"
      params.m = "odd"
      stages.finish = "h = fmix64(h ^ len) * (((seed ^ 5) | (0 - (seed ^ 5))) >> 63)"
      """;

  @TempDir Path folder;

  @Test
  void aTestRecordsItAndRepeatsWithIt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("weak.toml"), WEAK_UNDER_5.replace("params.m = \"odd\"", ""));
    Path out = folder.resolve("run");

    assertThat(
            Run.of("test", file, "--profile=quick", "--check=sanity", "--hash-seed=6", "--out", out)
                .status())
        .isZero();
    Run run =
        Run.of("test", file, "--profile=quick", "--check=sanity", "--hash-seed=5", "--out", out);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("--hash-seed 5", "Only hash seed 5 was judged.");
    assertThat(RunFolder.read(out).provenance().hashSeed()).isEqualTo(5);
  }

  @Test
  void aSearchRacesUnderItAndResumesOnlyUnderIt() throws IOException {
    Path space = Files.writeString(folder.resolve("space.toml"), WEAK_UNDER_5);
    Path out = folder.resolve("run");

    Run run = Run.of("search", space, "--budget=4", "--batch=4", "--hash-seed=5", "--out", out);

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    assertThat(((SearchRun) RunFolder.read(out)).search().rounds().get(0).survived()).isZero();
    Run other = Run.of("search", space, "--budget=4", "--batch=4", "--out", out);
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("--hash-seed 5, not none");
  }
}
