package dev.murmurlab.workbench.internal.promotion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import dev.murmurlab.battery.Profile;
import dev.murmurlab.filter.GridFilter;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.candidate.Promoted;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.lab.Job;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.LocalWorkers;
import dev.murmurlab.workbench.internal.lab.ShallowWorkers;
import dev.murmurlab.workbench.internal.lab.Workers;
import dev.murmurlab.workbench.internal.results.Environment;
import dev.murmurlab.workbench.internal.results.Provenance;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.SelectRun;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import dev.murmurlab.workbench.internal.results.subject.Standings;
import dev.murmurlab.workbench.internal.results.subject.Trial;
import dev.murmurlab.workbench.internal.results.subject.Trials;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Promotes into a copy of the checkout. */
class PromotionTest {
  private static final Path CHECKOUT = Path.of("../..");

  private static final Trial DEEP_PASS = Trials.bare("deep", 9, Outcome.PASS, null);
  private static final int NEXT = Promoted.latest() + 1;

  private static final String LANES =
"""
width = 64
words = ["a", "b"]
tail_mode = "last"
[params]
mix = "(x, y) { t = smulhi(x, y) + x; x = (x * 2 + 1) * y; y = t }"
[stages]
start = "h = mx3(seed + 1) | 1 << 62; g = mx3(seed + 2) | 1 << 62"
block = "h += a; g += b; mix(h, g)"
""";
  private static final Variant SOUND =
      Variant.parse(LANES + "finish = 'h = mx3(mx3(h + len) + g)'", "lanes");
  private static final Variant UNFINISHED =
      Variant.parse(LANES + "finish = 'h += g ^ len << 40'", "unfinished");

  @TempDir Path project;
  @TempDir Path classes;

  @BeforeEach
  void copyCheckout() throws IOException {
    for (String part : List.of("src/main/java", "analysis/workbench/src/main/resources")) {
      for (Path file : files(CHECKOUT.resolve(part))) {
        Path copy = project.resolve(CHECKOUT.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
  }

  @Test
  void aFilterSavedBeforeAPromotionAnswersTheSameAfterIt() throws Exception {
    GridFilter before = GridFilter.create(1000, 0.1);
    LongStream.range(0, 1000).forEach(before::add);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    before.writeTo(saved);

    assertThat(promote(won(SOUND, List.of(DEEP_PASS)), new LocalWorkers(null, 1)).refused())
        .isFalse();

    try (URLClassLoader after = compileFilter()) {
      Class<?> type = after.loadClass(GridFilter.class.getName());
      Object reopened =
          type.getMethod("readFrom", InputStream.class)
              .invoke(null, new ByteArrayInputStream(saved.toByteArray()));
      Method mightContain = type.getMethod("mightContain", long.class);
      for (long key = 0; key < 5000; key++) {
        assertThat(mightContain.invoke(reopened, key)).isEqualTo(before.mightContain(key));
      }
      Class<?> hash = after.loadClass(Hash64.class.getName());
      Object newDefault = hash.getMethod("promoted").invoke(null);
      assertThat(hash.getMethod("hashLong", long.class, long.class).invoke(newDefault, 5L, 7L))
          .isEqualTo(SOUND.compile().hashLong(5, 7))
          .isNotEqualTo(Hash64.promoted().hashLong(5, 7));
    }
    assertThat(new FilterSource(project).vectorFile(NEXT)).isNotEmptyFile();
  }

  @Test
  void aRunWithoutDeepGetsItAndTheEvidenceSaysSo() throws IOException {
    Workers passing =
        new Workers() {
          @Override
          public <R> List<R> run(List<? extends Job<R>> jobs, DoubleConsumer progress) {
            return List.of(jobs.get(0).resultType().cast(DEEP_PASS));
          }
        };
    promote(won(SOUND, List.of()), passing);
    RunResults evidence = RunFolder.read(project.resolve("reports/promotions/" + NEXT));
    assertThat(evidence.variants().get(0).confirmations()).containsExactly(DEEP_PASS);
  }

  @Test
  void aFailingNarrowOrUnchangedWinnerChangesNothing() throws IOException {
    Map<Path, String> before = contents();
    Workers real = ShallowWorkers.create(null, 2);
    Promotion.Result failing = promote(won(UNFINISHED, List.of()), real);
    assertThat(failing.refused()).isTrue();
    assertThat(failing.message()).contains("fails the deep profile");
    assertThat(promote(won("fold16", List.of(DEEP_PASS)), real).message())
        .contains("fold16 has a constructed weakness");
    assertThatThrownBy(() -> promote(won("murmur3-32", List.of(DEEP_PASS)), real))
        .hasMessageContaining("has 32 bits");
    assertThat(promote(won(Promoted.candidate(), List.of()), real).message()).contains("already");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void anOldRunCannotBringBackTheHashThatWasReplaced() throws IOException {
    Workers unused = new LocalWorkers(null, 1);
    assertThat(promote(won(SOUND, List.of(DEEP_PASS)), unused).message())
        .contains("did not compare it with hash " + (NEXT - 1));
    Map<Path, String> before = contents();
    assertThatThrownBy(() -> promote(won(Promoted.candidate(), List.of(DEEP_PASS)), unused))
        .hasMessageContaining("since been replaced");
    assertThat(contents()).isEqualTo(before);
  }

  @Test
  void theCommandPromotesARunFoldersWinnerAndItsStatusSaysWhyNot(@TempDir Path run)
      throws IOException {
    Map<Path, String> before = contents();
    Folders.write(run.resolve("narrow"), won("murmur3-32", List.of(DEEP_PASS)));
    assertThat(Run.of("promote", run.resolve("narrow"), "--project", project).status())
        .isEqualTo(2);

    // Its pass under one hash seed does not spare it the deep profile.
    SelectRun weak = (SelectRun) won(UNFINISHED, List.of(DEEP_PASS));
    Folders.write(
        run.resolve("weak"),
        new SelectRun(
            new Provenance("", 1, 7L, null, Environment.current(), null, 0),
            weak.standings(),
            null));
    Run refused =
        Run.on(ShallowWorkers::create, "promote", run.resolve("weak"), "--project", project);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("fails the deep profile");
    assertThat(contents()).isEqualTo(before);

    Folders.write(run.resolve("sound"), won(SOUND, List.of(DEEP_PASS)));
    Run promoted = Run.of("promote", run.resolve("sound"), "--project", project);
    assertThat(promoted.status()).as(promoted.err()).isZero();
    assertThat(promoted.out()).contains("Promoted lanes as hash " + NEXT);
    assertThat(new FilterSource(project).latest()).isEqualTo(NEXT);
    assertThat(project.resolve("reports/promotions/" + NEXT).toFile().list())
        .containsExactlyInAnyOrder(
            "results.json", "summary.md", "variant.toml", "murmurlab.sha256");
  }

  private Promotion.Result promote(RunResults run, Workers workers) throws IOException {
    return new Promotion(
            project, new Lab(Profile.DEEP, 1, null, null, workers, stage -> done -> {}))
        .promote(run);
  }

  private static RunResults won(Variant variant, List<Trial> confirmations) {
    return won(Candidate.of(variant, variant.name()), confirmations);
  }

  private static RunResults won(String name, List<Trial> confirmations) {
    return won(Candidate.of(Catalogue.variant(name), name), confirmations);
  }

  private static RunResults won(Candidate winner, List<Trial> confirmations) {
    Trial screening = Trials.bare("quick", 1, Outcome.PASS, null);
    VariantResult result =
        new VariantResult(
            winner.name(),
            winner.role(),
            1,
            "",
            winner.width(),
            winner.seedWidth(),
            false,
            winner.definition(),
            null,
            screening,
            confirmations);
    return new SelectRun(
        new Provenance("", 1, null, null, Environment.current(), null, 0),
        new Standings(winner.name(), "", List.of(), List.of(result)),
        null);
  }

  private URLClassLoader compileFilter() throws Exception {
    Path annotations =
        Path.of(Nullable.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments =
        new ArrayList<>(
            List.of("-encoding", "UTF-8", "-d", classes.toString(), "-cp", annotations.toString()));
    files(project.resolve("src/main/java")).stream()
        .filter(file -> !file.endsWith("module-info.java"))
        .forEach(file -> arguments.add(file.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return new URLClassLoader(
        new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    for (Path file : files(project)) {
      contents.put(file, Files.readString(file));
    }
    return contents;
  }

  private static List<Path> files(Path folder) {
    List<Path> files = new ArrayList<>();
    MoreFiles.fileTraverser().breadthFirst(folder).forEach(files::add);
    files.removeIf(Files::isDirectory);
    return files;
  }
}
