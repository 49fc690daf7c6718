package dev.murmurlab.workbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitCommandTest {
  private static final String OWN = "java:" + FitHashes.class.getName() + "#";
  private static final String HASH_CODE = "java:java.lang.String#hashCode";
  private static final List<String> ORDERS =
      IntStream.range(0, 100_000).mapToObj(i -> "order-%08d".formatted(12 * i)).toList();

  @TempDir static Path inputs;
  @TempDir Path folder;

  @BeforeAll
  static void writeKeys() throws IOException {
    Files.write(inputs.resolve("orders.txt"), ORDERS);
    Files.write(inputs.resolve("two.txt"), ORDERS.subList(0, 2));
  }

  @Test
  void theLoadsAreThoseOfTheUsersOwnPartitioner() throws IOException {
    int[] expected = new int[12];
    for (String key : ORDERS) {
      expected[(Hashing.murmur3_32_fixed(-7).hashString(key, UTF_8).asInt() & 0x7fffffff) % 12]++;
    }
    Run run = fit("murmur3-32", "--buckets=12", "--reduce=positive-mod", "--hash-seed=-7");

    assertThat(run.status()).as(run.err()).isZero();
    JsonNode fit = fits().get(0);
    assertThat(fit.get("name").asText()).isEqualTo("murmur3-32");
    assertThat(fit.get("verdict").asText()).isEqualTo("pass");
    assertThat(fit.get("maxLoad").asInt()).isEqualTo(Arrays.stream(expected).max().orElseThrow());
    assertThat(fit.get("loads").valueStream().mapToInt(JsonNode::asInt).toArray())
        .isEqualTo(expected);
  }

  @Test
  void withNoHashNamedTheUsualOnesComeFastestFirst() throws IOException {
    Run run = fit("--buckets=12", "--reduce=floor-mod");

    assertThat(run.status()).as(run.err()).isEqualTo(1);
    List<JsonNode> even =
        fits().stream().filter(f -> f.get("verdict").asText().equals("pass")).toList();
    assertThat(even.stream().map(f -> f.at("/timing/nanos").asDouble()).toList())
        .hasSizeGreaterThan(4)
        .isSorted()
        .allMatch(nanos -> nanos > 0);
    JsonNode hashCode =
        fits().stream()
            .filter(f -> f.get("name").asText().contains("hashCode"))
            .findAny()
            .orElseThrow();
    assertThat(hashCode.get("emptyBuckets").asInt()).isEqualTo(4);
    assertThat(run.out().replaceAll("\\s+", " "))
        .contains("Good enough, fastest first: " + even.get(0).get("name").asText(), "modulo 3");
    assertThat(run.out().lines())
        .allMatch(line -> line.length() <= 100 || line.startsWith("Report"));
  }

  @Test
  void anUnevenHashIsExplainedInEveryFileAndDrawnAgain() throws IOException {
    assertThat(fit(OWN + "tripled", "--buckets=12").status()).isEqualTo(1);

    assertThat(fits().get(0).get("emptyBuckets").asInt()).isEqualTo(8);
    for (String name : List.of("report.html", "summary.md", "findings.csv", "junit.xml")) {
      String first = Files.readString(folder.resolve(name));
      assertThat(first).as(name).contains("always a multiple of 3");
      assertThat(Run.of("report", folder).status()).isZero();
      assertThat(folder.resolve(name)).usingCharset(UTF_8).hasContent(first);
    }
  }

  @Test
  void aHashThatEndsItsJvmIsThatHashsError() throws IOException {
    assertThat(fit(OWN + "halting", HASH_CODE, "--buckets=479x443").status()).isEqualTo(3);

    assertThat(fits().get(0).get("maxLoad").asInt()).isPositive();
    assertThat(fits().get(1).get("verdict").asText()).isEqualTo("error");
    assertThat(Run.of("report", folder).status()).isZero();
  }

  @Test
  void tooFewKeysAreNoPass() {
    Run run =
        Run.of(
            "fit", "ideal", "--keys", inputs.resolve("two.txt"), "--buckets=12", "--out", folder);

    assertThat(run.status()).isNotZero();
    assertThat(run.out()).contains("Too few keys");
  }

  @ParameterizedTest
  @CsvSource({
    "1, mod, 'not 1'",
    "2147483649, mod, 'not 2147483649'",
    "twelve, mod, 'such as 479x443'",
    "480x443, mod, 'two different primes'",
    "479x443, mask, 'addressed by mod'",
    "12, modulo, 'floor-mod, positive-mod'"
  })
  void aBadTableIsRefusedInOneLine(String buckets, String reduce, String message) {
    Run run = fit("ideal", "--buckets", buckets, "--reduce", reduce);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMixerTakesNumbersAndNoOtherKeys() throws IOException {
    Path ids = inputs.resolve("ids.txt");
    Files.write(ids, IntStream.range(0, 1000).mapToObj(i -> "" + 12 * i).toList());
    assertThat(fit("fmix64", "--buckets=12").err()).contains("--key-format long");

    Run.of(
        "fit",
        "fmix64",
        "bits:64,mul:5",
        "--keys",
        ids,
        "--key-format=long",
        "--buckets=12",
        "--out",
        folder);

    assertThat(fits()).extracting(fit -> fit.get("emptyBuckets").asInt()).containsExactly(0, 11);
  }

  private Run fit(String... arguments) {
    Stream<Object> always =
        Stream.of("fit", "--keys", inputs.resolve("orders.txt"), "--out", folder);
    return Run.of(Stream.concat(always, Arrays.stream(arguments)).toArray());
  }

  private List<JsonNode> fits() throws IOException {
    String results = Files.readString(folder.resolve("results.json"));
    return Json.parse(results, JsonNode.class).get("fits").valueStream().toList();
  }
}
