package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ReleasedCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvFileSource(resources = "/released/commands.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aCommandKeepsItsFlags(String command, String flags) {
    Run help = Run.of(Splitter.on(' ').splitToList(command + " --help").toArray());

    assertThat(help.status()).isZero();
    assertThat(help.out()).containsPattern("Usage:\\s+murmurlab " + command);
    for (String flag : Splitter.on(' ').split(flags)) {
      assertThat(help.out()).containsPattern("(?m)^ {2,6}(-\\w, )?" + flag + "[\\[=,\\s]");
    }
  }

  @Test
  void biasKeepsItsJsonFields() throws IOException {
    Released.unpackRuns(folder);

    assertThat(Released.fields(Run.of("bias", "fmix32", "--samples", 65536, "--json").out()))
        .containsAll(Released.fields(stored("bias.json")));
  }

  @Test
  void aFilterIsBuiltAndDescribedAsBefore() throws IOException {
    Released.unpackRuns(folder);
    Path built = folder.resolve("built.filter");

    assertThat(Run.of("filter", "build", folder.resolve("keys.txt"), "--out", built).status())
        .isZero();

    assertThat(built).hasSameBinaryContentAs(folder.resolve("keys.filter"));
    Map<String, String> info = Released.values(Run.of("filter", "info", built, "--json").out());
    assertThat(info).containsAllEntriesOf(Released.values(stored("filter-info.json")));
  }

  @Test
  void aRunIntoAReleasedFolderKeepsItsJsonFields() throws IOException {
    Released.unpackRuns(folder);
    String before = stored("test/results.json");

    Run run =
        Run.of(
            "test",
            "murmur3-32",
            "rapidhash",
            "--profile=quick",
            "--keys=" + folder.resolve("keys.txt"),
            "--key-set=user",
            "--key-set=key-flips-4",
            "--out=" + folder.resolve("test"));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(stored("test/results.json")).isNotEqualTo(before);
    assertThat(Released.fields(stored("test/results.json"))).containsAll(Released.fields(before));
  }

  private String stored(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }
}
