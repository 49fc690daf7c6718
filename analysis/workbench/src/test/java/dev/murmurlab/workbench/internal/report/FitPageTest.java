package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The page of {@code fit} in a real browser. */
class FitPageTest extends InABrowser {
  @Test
  void oneHashHasItsVerdictFiguresAndBucketsOnTheFirstScreen() throws Exception {
    open(RealRuns.FIT.folder(), 1366);

    assertThat(browser.texts("h1")).containsExactly("bad-sum is uneven in 12 buckets");
    assertThat(browser.texts(".conclusion").get(0))
        .startsWith("Uneven: 10 of 12 buckets stay empty");
    assertThat(browser.texts("header dd")).contains("10 ideal 0.0");
    assertThat(labels("bad-sum/chained")).contains("11", "an ideal hash's fullest");
    assertThat(bottomOf("header")).isLessThan(768);
  }

  @Test
  void longNamesOfNodesStayApart() throws Exception {
    open(RealRuns.RING.folder(), 800);
    assertThat(labels("murmur2/ring")).contains("…node-01…", "…node-02…");
  }

  @Test
  void severalHashesShowAnEvenOneBesideAnUnevenOneInANarrowWindow() throws Exception {
    open(RealRuns.FITS.folder(), 800);

    assertThat(browser.texts(".conclusion"))
        .containsExactly("Good enough: promoted. Uneven: bad-sum.");
    assertThat(browser.texts("header figure h3"))
        .containsExactly("promoted: buckets with each load", "bad-sum: buckets with each load");
    assertThat(browser.texts("header figure text")).contains("this hash", "an ideal hash");
    assertThat(browser.texts("#fits .note").get(0)).startsWith("Uneven: ");
    assertThat(browser.texts("#fits .strong")).containsExactly("An ideal hash");
    assertThat(bottomOf("header figure")).isLessThan(768);
    assertThat(labels("promoted/chained")).as("one scale").isEqualTo(labels("bad-sum/chained"));
  }
}
