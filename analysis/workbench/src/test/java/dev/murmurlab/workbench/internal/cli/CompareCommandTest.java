package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.release.Released;
import dev.murmurlab.workbench.internal.results.CompareRun;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whether a change helped, as a user asks it of two hashes and of two runs. */
class CompareCommandTest {
  private static final String FLIPS = "--key-set=key-flips-8";

  @TempDir Path folder;

  @Test
  void aNewFaultShowsBesideASharedOne() throws IOException {
    Run run = run("c", "compare", "murmur64a", "murmur64a-r29", FLIPS, "--key-set=seeds-small");

    assertThat(run.status()).as(run.err()).isOne();
    assertThat(run.out()).contains("murmur64a-r29 is worse than murmur64a");
    CompareRun results = (CompareRun) RunFolder.read(folder.resolve("c"));
    assertThat(results.variants()).allMatch(each -> each.verdict() == Outcome.FAIL);
    assertThat(results.comparisons().get(0).differences(true))
        .extracting(Contrast.Difference::name)
        .contains("independence on key-flips-8")
        .doesNotContain("collisions on seeds-small");
    assertThat(folder.resolve("c/junit.xml"))
        .content(UTF_8)
        .contains("<failure", "independence on key-flips-8");
  }

  @Test
  void runsOfOneHashUnderOtherSeedsAreEqualAndAWorseOneFailsTheGate() throws IOException {
    test("a", "murmur64a-r29", "--seed=1");
    test("b", "murmur64a-r29", "--seed=2");
    test("parent", "murmur64a", "--seed=3");

    assertThat(compare("a", "b").status()).isZero();
    assertThat(compare("a", "parent").out()).contains("murmur64a is better than murmur64a-r29");
    assertThat(compare("a", "parent").status()).isZero();
    assertThat(compare("parent", "a").status()).isOne();
  }

  @Test
  void otherKeysAreLeftOutAndOtherSettingsAreRefused() throws IOException {
    Path keys =
        Files.write(
            folder.resolve("k.txt"), IntStream.range(0, 3000).mapToObj(i -> "k" + i).toList());
    test("mine", "murmur64a", "--key-set=user", "--keys=" + keys);
    Files.writeString(keys, Files.readString(keys).replace("\n", "\r\n"));
    test("saved", "murmur64a", "--key-set=user", "--keys=" + keys);
    Files.writeString(keys, Files.readString(keys).replace("k", "x"));
    test("other", "murmur64a", "--key-set=user", "--keys=" + keys);
    test("small", "murmur64a", "--depth=-2");
    test("seeded", "murmur64a", "--hash-seed=0");

    assertThat(compare("mine", "saved").out()).doesNotContain("Your own keys");
    assertThat(compare("mine", "other").out()).contains("Left out: Your own keys");
    assertThat(compare("mine", "small").err()).hasLineCount(1).contains("quick; quick at depth −2");
    assertThat(compare("mine", "seeded").status()).isEqualTo(2);
  }

  @Test
  void runsWithNoExperimentInCommonDoNotPassTheGate() {
    test("a", "murmur64a", "--check=avalanche");
    test("b", "murmur64a", "--check=independence");

    assertThat(compare("a", "b").status()).isEqualTo(3);
  }

  @Test
  void aRunThatIsComparedIsNotReplaced() throws IOException {
    test("a", "murmur64a");
    String before = Files.readString(folder.resolve("a/results.json"));

    assertThat(run("a", "compare", folder.resolve("a"), folder.resolve("a")).status()).isEqualTo(2);
    assertThat(folder.resolve("a/results.json")).content(UTF_8).isEqualTo(before);
  }

  @Test
  void aReleasedFolderIsComparedWithoutItsTimes() throws IOException {
    Path old = Released.unpack("dbcb1de/select", folder);

    Run run = run("c", "compare", old, old);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out()).contains("Left out: Speed");
    assertThat(folder.resolve("c/junit.xml"))
        .content(UTF_8)
        .containsPattern("<skipped message=\"[^\"]*Speed, since");
  }

  @Test
  void aFlatSweepSaysWhichPointsAreWorse() {
    Run run = run("s", "sweep", "murmur64a", "--vary=r=29,45", FLIPS, "--key-set=seeds-small");

    assertThat(run.out())
        .contains("share one fault")
        .containsPattern("r = 29 +independence on key-flips-8");
  }

  private void test(String out, String hash, String... options) {
    Object[] words =
        ObjectArrays.concat(
            new Object[] {"test", hash, "--profile=quick", FLIPS}, options, Object.class);
    assertThat(run(out, words).status()).isLessThan(2);
  }

  private Run compare(String a, String b) {
    return run("c", "compare", folder.resolve(a), folder.resolve(b));
  }

  private Run run(String out, Object... words) {
    return Run.of(ObjectArrays.concat(words, "--out=" + folder.resolve(out)));
  }
}
