package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The figures of real runs, in a real browser. */
class FiguresPageTest extends InABrowser {
  @Test
  void aFailedDistributionIsDrawnAndTwoHashesShareOneExperiment() throws Exception {
    open(
        "test",
        "bad-sum",
        "murmur3-32",
        "--profile=quick",
        "--key-set=counters",
        "--key-set=key-flips-8");

    String bins = figure("Where bad-sum is uneven");
    assertThat(
            browser
                .evaluate("Math.max(..." + bins + ".series[0].data.map(cell => Math.abs(cell[2])))")
                .asDouble())
        .as("standard deviations")
        .isGreaterThan(10);

    browser.click("//select[@id='beside']/option[.='murmur3-32']");
    browser.await("[data-showing$='murmur3-32/screening']");
    List<String> experiments =
        browser.texts(".paired figcaption").stream()
            .map(text -> text.replaceFirst("The farthest.*", ""))
            .toList();
    assertThat(experiments).hasSize(4);
    assertThat(experiments.get(0)).isEqualTo(experiments.get(1));
    assertThat(browser.texts(".alone")).isEmpty();
  }

  @Test
  void theRowsOfAnAvalancheMapCarryTheirBitNumbers() throws Exception {
    open("test", "murmur2", "--profile=quick", "--key-set=flips-65-272");

    JsonNode axis = browser.evaluate(figure("Avalanche of murmur2") + ".yAxis[0]");
    assertThat(axis.path("name").asText()).isEqualTo("input bit");
    List<Integer> bits =
        RunFolder.read(folder).variants().get(0).screening().figures().avalancheInputBits();
    assertThat(bits.get(bits.size() - 1)).as("the rows skip bits").isGreaterThan(bits.size());
    assertThat(axis.path("data").valueStream().map(JsonNode::asInt)).isEqualTo(bits);
  }

  @Test
  void aSweepOfOneThingHasACurveForEachCheckAndItsPointsOpen() throws Exception {
    open("sweep", "murmur2", "--vary=r=25,9,24", "--key-set=key-flips-8");

    assertThat(browser.texts("[data-kind=sweepCurve] h3"))
        .containsExactly(
            "Strength of murmur2", "Strength under avalanche", "Strength under independence");
    assertThat(browser.texts("header [data-kind=sweepCurve] text")).contains("original: 24");
    assertThat(browser.evaluate(figure("Strength of murmur2") + ".xAxis[0].data.join()").asText())
        .isEqualTo("9,24,25");
    browser.click("//a[.='25']");
    browser.await("[data-showing='murmur2-r-25']");
    assertThat(browser.texts(".definition code").get(0)).contains("r = 25");
    assertThat(browser.texts(".witnesses code").get(0)).contains("murmur2-r-25.toml");
  }

  @Test
  void aSweepOfTwoThingsHasAHeatMapWithTheOriginalMarked() throws Exception {
    open("sweep", "murmur2", "--vary=r=23..25", "--vary=stride=3,4", "--key-set=key-flips-8");

    JsonNode series =
        browser.evaluate(figure("Strength of murmur2") + ".series.map(each => each.data)");
    assertThat(series.get(0)).hasSize(6);
    assertThat(series.get(2)).hasToString("[[1,1]]");
  }

  @Test
  void aHeatMapIsBlueOnlyWhereNothingFailedAndItsLegendNamesOnlyWhatIsDrawn() throws Exception {
    open(
        "sweep",
        "murmur64a-repaired",
        "--vary=finalizer=mx3,xorr:1",
        "--vary=hash-seed=1,2",
        "--key-set=key-flips-8",
        "--depth=-4");

    assertThat(
            browser
                .evaluate("document.querySelectorAll('header .plot path[fill=\"#3787c0\"]').length")
                .asInt())
        .as("two cells, and the legend's mark")
        .isEqualTo(3);
    assertThat(browser.texts("header .plot text"))
        .contains("nothing failed")
        .doesNotContain("original");
  }

  private void open(String... words) throws Exception {
    Run run = Run.of(Stream.concat(Stream.of(words), Stream.of("--out=" + folder)).toArray());
    assertThat(run.status()).as(run.err()).isLessThan(2);
    browser.open(folder.resolve("report.html"));
    browser.await("[data-showing]");
  }

  /** A script for what ECharts holds of the figure with a title. */
  private static String figure(String title) {
    return "echarts.getInstanceByDom(document.querySelector('.plot[aria-label=\"%s\"]')).getOption()"
        .formatted(title);
  }
}
