package dev.murmurlab.workbench.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.variants.Space;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantRaceTest {
  @Test
  void aFinalistsFileStaysInTheRunFolderWhateverItsName(@TempDir Path folder) throws IOException {
    Space space = Space.parse("name = '../a/b'\nextends = 'murmur2'", "space");
    Lab lab = new Lab(Profile.QUICK, 1, null, new LocalWorkers(null, 2), stage -> done -> {});
    new VariantRace(space, lab, folder).finish(List.of(List.of()));
    assertThat(folder.toFile().list()).containsExactly("variants");
    assertThat(folder.resolve("variants")).isDirectoryContaining("glob:**.toml");
  }
}
