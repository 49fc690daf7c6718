package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The figures of real runs, in real browsers. */
class FiguresPageTest extends InABrowser {
  @ParameterizedTest
  @EnumSource
  void everyKindOfPageIsLegibleAndAnswersOnItsFirstScreen(RealRuns run) throws Exception {
    for (int width : List.of(800, 1400)) {
      open(run.folder(), width);
      assertThat(bottomOf(".conclusion")).isLessThan(400);
      assertThat(run.run().out().replaceAll("\\s+", " "))
          .contains(browser.texts("h1, .conclusion"));
    }
  }

  @Test
  void aLabelOverAnotherIsNoticed() throws Exception {
    open(RealRuns.CURVE.folder(), 1400);
    browser.evaluate(
        "(text => text.after(text.cloneNode(true)))(document.querySelector('svg > text'))");
    assertThat(overprints()).hasSize(1);
    browser.reload();
  }

  @Test
  void twoHashesShowTheExperimentThatOneFails() throws Exception {
    open(RealRuns.TEST.folder(), 1400);
    assertThat(browser.texts("[data-name=distribution] h3"))
        .containsExactly("Where bad-sum is uneven");
    String failed =
        RealRuns.TEST
            .results()
            .variants()
            .get(1)
            .screening()
            .witnessOf("independence")
            .orElseThrow()
            .keys();
    browser.choose("shown", "murmur64a-repaired-2");
    browser.choose("beside", "murmur2");
    assertThat(
            browser
                .texts(
                    "[data-name^=independence][data-experiment='"
                        + failed
                        + "']:not([hidden]) figcaption")
                .stream()
                .map(
                    caption ->
                        Double.parseDouble(caption.replaceAll(".*cell is ([\\d.]+)σ.*", "$1")))
                .toList())
        .satisfiesExactly(
            sound -> assertThat(sound).isLessThan(6),
            faulty -> assertThat(faulty).isGreaterThan(10));
  }

  @Test
  void twoHashesThatFailDifferentExperimentsShowBoth() throws Exception {
    open(RealRuns.TWO_FAULTS.folder(), 1400);
    assertThat(
            browser
                .evaluate(
                    "[...document.querySelectorAll('[data-name^=independence]:not([hidden])')].map(each => each.dataset.experiment).join()")
                .asText())
        .isEqualTo("key-flips-7,seed-flips-0,key-flips-7,seed-flips-0");
  }

  @Test
  void theRowsOfAnAvalancheMapCarryTheirBitNumbers() throws Exception {
    open(RealRuns.FLIPS.folder(), 1400);
    List<Integer> bits =
        RealRuns.FLIPS.results().variants().get(0).screening().figures().avalancheInputBits();
    assertThat(bits.get(bits.size() - 1)).as("the rows skip bits").isGreaterThan(bits.size());
    List<String> labels = labels("avalanche");
    List<Integer> rows =
        labels.subList(0, labels.indexOf("input bit")).stream().map(Integer::valueOf).toList();
    assertThat(bits).containsSubsequence(rows);
    assertThat(rows).last().matches(bit -> bit > bits.size());
  }

  @Test
  void aSweepOfOneThingHasACurveForEachCheckAndItsPointsOpen() throws Exception {
    open(RealRuns.CURVE.folder(), 1400);
    assertThat(browser.texts("[data-name^=strength] h3"))
        .containsExactly(
            "Strength of murmur2",
            "Strength of murmur2 under avalanche",
            "Strength of murmur2 under independence");
    assertThat(labels("strength"))
        .contains("original: r = 24")
        .containsSequence("9", "24", "25", "r");
    assertThat(browser.texts("header figcaption").get(0)).doesNotContain("lower bounds");
    String strongest =
        labels("strength").stream()
            .filter(label -> label.startsWith("strongest: "))
            .findAny()
            .orElseThrow();
    assertThat(browser.texts(".identity h3"))
        .containsExactly(strongest.substring("strongest: ".length()));
    browser.click("//header//*[@data-opens='murmur2-r-25']");
    browser.await("[data-showing='murmur2-r-25']");
    assertThat(browser.texts(".definition code").get(0)).contains("r = 25");
    assertThat(browser.texts(".witnesses code").get(0)).contains("murmur2-r-25.toml");
  }

  @Test
  void aHeatMapIsBlueOnlyWhereNothingFailedAndItsLegendNamesOnlyWhatIsDrawn() throws Exception {
    open(RealRuns.MAP.folder(), 1400);
    assertThat(browser.texts("header [data-opens] rect")).hasSize(4);
    assertThat(browser.texts("header [data-opens]:has([fill='#3787c0'])"))
        .hasSize(2)
        .allMatch(tip -> tip.contains("mx3") && tip.contains("≥"));
    assertThat(labels("strength"))
        .contains("nothing failed")
        .noneMatch(label -> label.startsWith("original"));
  }
}
