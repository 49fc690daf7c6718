package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.cli.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The page of {@code fit} in a real browser. */
class FitPageTest extends InABrowser {
  @Test
  void oneHashHasItsVerdictFiguresAndBucketsOnTheFirstScreen() throws Exception {
    open(1366, "bad-sum", "--buckets=12");

    assertThat(browser.texts("h1")).containsExactly("bad-sum is uneven in 12 buckets");
    assertThat(browser.texts(".conclusion").get(0))
        .startsWith("Uneven: 10 of 12 buckets stay empty");
    assertThat(browser.texts("header dd")).contains("10 ideal 0.0");
    assertThat(browser.texts("[data-kind=bucketBars] text"))
        .contains("11", "an ideal hash's fullest");
    assertThat(bottomOf("header")).isLessThan(768);
  }

  @Test
  void severalHashesShowAnEvenOneBesideAnUnevenOneInANarrowWindow() throws Exception {
    open(800, "bad-sum", "promoted", "--buckets=4096", "--reduce=mask");

    assertThat(browser.texts(".conclusion"))
        .containsExactly("Good enough: promoted. Uneven: bad-sum.");
    assertThat(browser.texts("header figure h3"))
        .containsExactly("promoted: buckets with each load", "bad-sum: buckets with each load");
    assertThat(browser.texts("header figure text")).contains("this hash", "an ideal hash");
    assertThat(browser.texts("#fits .note").get(0)).startsWith("Uneven: ");
    assertThat(browser.texts("#fits .strong")).containsExactly("An ideal hash");
    assertThat(bottomOf("header figure")).isLessThan(768);
    assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
        .isLessThanOrEqualTo(800);
  }

  private static double bottomOf(String selector) throws Exception {
    return browser
        .evaluate("document.querySelector('" + selector + "').getBoundingClientRect().bottom")
        .asDouble();
  }

  private void open(int width, String... arguments) throws Exception {
    Path keys = folder.resolve("keys.txt");
    Files.write(keys, IntStream.range(0, 1000).mapToObj(i -> "%05d".formatted(12 * i)).toList());
    Stream<Object> always = Stream.of("fit", "--keys", keys, "--out", folder.resolve("run"));
    Run run = Run.of(Stream.concat(always, Arrays.stream(arguments)).toArray());
    assertThat(run.status()).as(run.err()).isEqualTo(1);
    browser.resize(width, 768);
    browser.open(folder.resolve("run/report.html"));
  }
}
