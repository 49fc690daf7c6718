package dev.murmurlab.workbench.internal.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SearchResults.MixerResult;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchRun;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandTest {
  /** One round leaves so much bias that a few samples measure it. */
  private static final String MIXERS = "width = 64\nmixer = '[28..33 ? 28..33]'\n";

  private static final String START = "[32 0000000100000001 32]";

  @TempDir Path folder;

  @Test
  void aMixerSearchImprovesOnItsStartAndItsCommandRepeatsIt() throws IOException {
    Run run = search(MIXERS, "run", "--budget=48", "--batch=8", "--threads=1", "--from", START);

    SearchRun first = results("run");
    List<MixerResult> mixers = first.search().mixers();
    MixerResult start = mixers.get(mixers.size() - 1);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(start.mixer()).isEqualTo(START);
    assertThat(mixers.get(0).high()).isLessThan(start.low());
    assertThat(run.out()).contains(mixers.get(0).mixer() + " wins", "started from " + START);
    assertThat(first.search().parameters())
        .extracting(each -> each.winner().value().replace("0x", ""))
        .allSatisfy(value -> assertThat(mixers.get(0).mixer()).contains(value));
    assertThat(first.provenance().command())
        .endsWith(" --budget 48 --batch 8 --from '" + START + "' --seed 1");

    search(MIXERS, "again", "--budget=48", "--batch=8", "--threads=3", "--from", START);
    assertThat(results("again").search().mixers()).isEqualTo(mixers);
    assertThat(search(MIXERS, "run", "--budget=56", "--batch=8").err())
        .contains("holds a search with --from " + START + ", not none");
  }

  @Test
  void aSearchByStrengthImprovesOnFmix64OnAnyNumberOfThreads() throws IOException {
    String space = "width = 64\nmixer = '[33 ff51afd7ed558ccd 33 c4ceb9fe1a85ec53 29..33]'\n";
    String options = "--score=strength --from=fmix64 --depth=-4 --threads=";

    Run run = search(space, "run", (Object[]) (options + 1).split(" ", -1));
    search(space, "again", (Object[]) (options + 3).split(" ", -1));

    SearchRun found = results("run");
    VariantResult best = found.variants().get(0);
    VariantResult start =
        found.variants().stream().filter(each -> each.name().equals("fmix64")).findAny().get();
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(best.strength().log2()).isGreaterThan(start.strength().log2() + 2);
    assertThat(found.search().progress().get(0).best())
        .isCloseTo(best.strength().log2(), within(1.5));
    assertThat(found.conclusion()).contains(best.name() + " wins", "started from fmix64");
    assertThat(found.conclusion())
        .contains("tied with " + found.standings().tied().size() + " other");
    assertThat(start.screening().failure().check()).isEqualTo("independence");
    assertThat(run.out()).containsPattern("fmix64 \\(the start\\) +[\\d.]+ +independence on flips");
    assertThat(found.provenance().command()).endsWith(" --score strength --depth -4 --seed 1");
    assertThat(results("again").standings())
        .usingRecursiveComparison()
        .isEqualTo(found.standings());
    assertThat(search(space, "run", "--from=fmix64").err())
        .contains("--score strength --depth -4, not bias");
  }

  @Test
  void optionsThatMeanNothingToBiasGetAWarningAndDoNotBindTheCheckpoint() throws IOException {
    Path keys = Files.writeString(folder.resolve("keys.txt"), "a\nb\n");

    Run warned = search(MIXERS, "run", "--budget=1", "--batch=1", "--keys", keys, "--profile=deep");
    Run plain = search(MIXERS, "run", "--budget=2", "--batch=1");

    assertThat(warned.err())
        .contains("warning: --keys is ignored", "warning: --profile is ignored");
    assertThat(warned.out()).doesNotContain("keys.txt");
    assertThat(plain.err()).contains("Resuming after 1 ").doesNotContain("warning");
  }

  @Test
  void aSpaceOfManyParametersShowsProgressWhileItIsRead() throws IOException {
    String space =
        IntStream.range(0, 200)
                .mapToObj(i -> "k" + i + " = 'any'\n")
                .collect(joining("", "extends = 'bad-sum'\n[params]\n", "[stages]\n"))
            + IntStream.range(0, 200)
                .mapToObj(i -> "h += k" + i)
                .collect(joining("; ", "finish = '", "'\n"));

    Run run = search(space, "run", "--budget=1", "--hash-seed=0");
    assertThat(run.err()).containsSubsequence("Reading the space", "Searching");
    assertThat(results("run").search().parameters())
        .hasSize(200)
        .extracting(Parameter::used, Parameter::winner)
        .containsOnly(tuple(false, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "murmur64 --from fmix64 | murmur64 is a space of variants",
        "murmur64 --score strength | --score ranks mixers",
        "mixer64 --score speed | 'speed', and must be bias or strength",
        "mixer64 --score strength --depth 13 | from -4 to 12, not 13",
        "mixer32 --from triple32 | is not in the space mixer32",
        "mixer32 --from xorr:19,mul:85ebca6b,xorr:13,mul:c2b2ae35,xorr:16 | 85ebca6b 13 c2b2ae35 16]",
        "mixer32 --from fmix64 | 64",
        "mixer32 --from fmix33 | fmix32"
      })
  void aBadStartOrScoreGetsOneLineAndLeavesNothing(String arguments, String message) {
    List<Object> words = new ArrayList<>(Splitter.on(' ').splitToList("search " + arguments));
    words.addAll(List.of("--out", folder.resolve("run")));

    Run run = Run.of(words.toArray());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(folder.resolve("run")).doesNotExist();
  }

  private Run search(String space, String out, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("space.toml"), space);
    List<Object> words = new ArrayList<>(List.of("search", file, "--out", folder.resolve(out)));
    words.addAll(List.of(options));
    return Run.of(words.toArray());
  }

  private SearchRun results(String out) throws IOException {
    return (SearchRun) RunFolder.read(folder.resolve(out));
  }
}
