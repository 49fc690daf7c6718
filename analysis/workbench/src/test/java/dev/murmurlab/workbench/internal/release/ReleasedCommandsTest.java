package dev.murmurlab.workbench.internal.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedCommandsTest {
  @TempDir Path folder;

  static List<Arguments> commands() throws IOException {
    return Released.rows("commands.tsv");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandKeepsItsFlags(String commit, String command, String flags) {
    Run help = Run.of(Splitter.on(' ').splitToList(command + " --help").toArray());

    assertThat(help.status()).isZero();
    assertThat(help.out()).containsPattern("Usage:\\s+murmurlab " + command);
    for (String flag : Splitter.on(' ').split(flags)) {
      assertThat(help.out()).containsPattern("(?m)^ {2,6}(-\\w, )?" + flag + "[\\[=,\\s]");
    }
  }

  @Test
  void biasKeepsItsJsonFields() throws IOException {
    assertThat(Released.fields(Run.of("bias", "fmix32", "--samples", 65536, "--json").out()))
        .containsAll(Released.fields(stored("dbcb1de/bias.json")));
  }

  @Test
  void aStoredFilterIsDescribedAsBefore() throws IOException {
    Run info = Run.of("filter", "info", Released.unpack("e8a85e7/keys.filter", folder), "--json");

    Map<String, String> before = Released.values(stored("e8a85e7/filter-info.json"));
    assertThat(Released.values(info.out())).containsAllEntriesOf(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          e8a85e7 | test murmur3-32 rapidhash --profile=quick --key-set=user --key-set=key-flips-4
          dbcb1de | test murmur3-32 murmur3-x64-128 fmix32 fold16 --profile=quick --key-set=user --key-set=key-flips-4 --key-set=flips
          dbcb1de | fit murmur3-32 fnv1a --buckets=12 --reduce=floor-mod
          dbcb1de | sweep murmur64a --vary=r=46..47 --vary=stride=8,9 --hash-seed=0 --key-set=key-flips-8
          """)
  void aRunIntoAReleasedFolderKeepsItsJsonFields(String commit, String command) throws IOException {
    List<String> words = new ArrayList<>(Splitter.on(' ').splitToList(command));
    String name = commit + "/" + words.get(0);
    words.add("--out=" + Released.unpack(name, folder));
    String results = name + "/results.json";
    String before = stored(results);
    words.add("--keys=" + Released.unpack(commit + "/keys.txt", folder));

    Run run = Run.of(words.toArray());

    assertThat(run.status()).as(run.err()).isLessThan(2);
    assertThat(stored(results)).isNotEqualTo(before);
    assertThat(Released.fields(stored(results))).containsAll(Released.fields(before));
  }

  private String stored(String file) throws IOException {
    return Files.readString(Released.unpack(file, folder));
  }
}
