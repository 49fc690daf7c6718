package dev.murmurlab.workbench.internal.report;

import static dev.murmurlab.workbench.internal.report.SampleRuns.HOSTILE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** report.html in a real browser. Every test also asks for a clean console and no requests. */
class ReportPageTest extends InABrowser {
  @AfterEach
  void thePageWasOffline() throws Exception {
    assertThat(browser.requests()).containsOnly(folder.resolve("report.html").toUri().toString());
  }

  @Test
  void theFirstScreenSaysWhoWonWhyAndWhatTied() throws Exception {
    open(SampleRuns.selection());

    assertThat(browser.texts("h1, .conclusion"))
        .containsExactly("swift wins", "swift is the fastest.");
    assertThat(browser.texts("header dd")).contains("1 other close");
    assertThat(browser.texts("[data-kind=tradeOff] text")).contains("peer", "frontier", "at least");
    assertThat(browser.texts("#run dd")).contains("0xfedcba9876543211");
    String bottom = "document.querySelector('header').getBoundingClientRect().bottom";
    assertThat(browser.evaluate(bottom).asDouble()).isLessThan(768);
  }

  @Test
  void theFrontierHoldsThoseThatNobodyBeatsInBothSpeedAndStrength() throws Exception {
    open(SampleRuns.selection());

    String values = "JSON.parse(document.querySelector('[data-kind=tradeOff]').dataset.values)";
    assertThat(browser.evaluate(values + ".frontier").findValuesAsText("name"))
        .containsExactly("swift");
  }

  @Test
  void theMatrixSortsByValueWithBlanksLast() throws Exception {
    open(SampleRuns.selection());

    assertThat(sortedBy("ns a key"))
        .containsExactly("late", "swift", "close", "rival", "broken", "thrower");
    assertThat(sortedBy("ns a key"))
        .containsExactly("broken", "rival", "close", "swift", "late", "thrower");
    assertThat(sortedBy("hash")).isSorted();
    sortedBy("independence");
    assertThat(sortedBy("independence")).startsWith("late");
  }

  @Test
  void aNameOpensTheTrialThatFailed() throws Exception {
    open(SampleRuns.selection());
    browser.click("//a[.='late']");
    browser.await("[data-showing='late/confirmation-1']");

    assertThat(browser.texts(".witnesses dd"))
        .containsExactly("independence is off on 3-byte keys log₁₀ p = -11.0", "bits 3 and 35");
    assertThat(browser.texts(".witnesses code"))
        .contains("murmurlab test --check independence --key-set '3-byte keys'");
    assertThat(browser.texts(".identity dd")).contains("murmur64a", "r is 29, not 47");
    assertThat(browser.texts(".witnesses p"))
        .containsExactly("This command repeats all of confirmation 1.");

    browser.click("//select[@id='shown']/option[.='late']");
    browser.await("[data-showing='late/screening']");
    assertThat(browser.texts(".witnesses p"))
        .containsExactly(
            "It passed here, and then failed its last confirmation:",
            "This command repeats all of the screening.");
  }

  @Test
  void twoHashesStandSideBySideOnOneScale() throws Exception {
    open(SampleRuns.selection());
    browser.click("//select[@id='beside']/option[.='broken']");
    browser.await("[data-showing='swift/screening,broken/screening']");

    assertThat(browser.texts(".identity > h3")).containsExactly("swift", "broken");
    JsonNode maps = drawn("heatMap");
    assertThat(maps).hasSize(6);
    assertThat(maps.at("/1/top")).isEqualTo(maps.at("/0/top"));
    assertThat(maps.at("/1/scale/0/pieces")).isNotEmpty().isEqualTo(maps.at("/0/scale/0/pieces"));
    assertThat(maps.at("/0/first/2").asDouble(-1)).isZero();
    assertThat(maps.at("/1/first/2").asDouble()).as("standard deviations").isEqualTo(50);
    assertThat(drawn("collisions").findValuesAsText("max")).containsExactly("100000", "100000");

    browser.click("//select[@id='beside']/option[.='thrower']");
    browser.await("[data-showing='swift/screening,thrower/screening']");
    assertThat(browser.texts(".missing")).hasSize(4);
  }

  @Test
  void theAddressHoldsTheHashTheTrialAndTheComparison() throws Exception {
    open(SampleRuns.selection());
    browser.click("//a[.='late']");
    browser.click("//select[@id='beside']/option[.='rival']");
    browser.click("//a[.='broken']");
    browser.await("[data-showing='broken/screening,rival/screening']");

    browser.navigate("back");
    browser.await("[data-showing='late/confirmation-1,rival/screening']");
    assertThat(browser.evaluate("location.hash").asText())
        .isEqualTo("#show=late/confirmation-1&beside=rival/screening");
    browser.navigate("refresh");
    browser.await("[data-showing='late/confirmation-1,rival/screening']");
    browser.navigate("back");
    browser.navigate("back");
    browser.await("[data-showing='swift/screening']");
    assertThat(browser.evaluate("document.querySelectorAll('#matrix a')[3].hash").asText())
        .isEqualTo("#show=broken/screening");
  }

  @Test
  void tiesAreMarkedAndOurWordsExplained() throws Exception {
    open(SampleRuns.selection());

    assertThat(browser.texts("#matrix td:first-child")).startsWith("1 ties 1–2", "2 ties 1–2", "");
    assertThat(browser.texts("#matrix p")).anyMatch(text -> text.contains("a tie goes to"));
    assertThat(browser.texts("header .blocks > p"))
        .last()
        .asString()
        .contains("our filters use today", "A peer is")
        .doesNotContain("A control is");
  }

  @Test
  void thePapersFirstScreenGivesItsClaimOurVerdictAndTheReason() throws Exception {
    open(SampleRuns.paper());

    assertThat(browser.texts("h1")).containsExactly("The robustBF paper's claim does not hold");
    assertThat(browser.texts(".conclusion").get(0))
        .contains("The paper claims", "99.99%", "1,003 values");
    assertThat(browser.texts("header .blocks > p").get(0))
        .contains("Nayak and Patgiri", "2106.04365");
    assertThat(browser.texts("#strides .strong")).noneMatch(text -> text.contains("stride-7"));
  }

  @ParameterizedTest
  @ValueSource(ints = {800, 1366})
  void namesAndTheFocusStayInView(int width) throws Exception {
    open(SampleRuns.catalogue(), width);
    browser.evaluate("document.querySelectorAll('#matrix a')[45].focus()");
    browser.evaluate("document.querySelector('#matrix .scroller').scrollBy(1000, 0)");
    String uncovered =
        """
        (link => {
          const box = link.getBoundingClientRect();
          return link === document.elementFromPoint(box.left + 2, box.top + 2);
        })(document.activeElement)
        """;

    for (int row = 0; row < 25; row++) {
      assertThat(browser.evaluate(uncovered).asBoolean()).as("%d rows up", row).isTrue();
      browser.tabBackwards();
    }
  }

  @Test
  void aFigureSavesAsSvgAndPng() throws Exception {
    open(SampleRuns.test());

    assertThat(svg(save("heatMap", "svg")).getTextContent())
        .contains("Avalanche of sound", "output bit", "standard deviations");
    Path png = save("heatMap", "png");
    assertThat(png).hasFileName("avalanche-of-sound.png");
    BufferedImage image = ImageIO.read(png.toFile());
    assertThat(image.getWidth()).isGreaterThan(1200);
    int cell = image.getRGB(image.getWidth() / 2, image.getHeight() / 2);
    assertThat(cell).as("a cell is not white").isNotEqualTo(0xffffffff);
    assertThat(cell & 0xff).as("noise is pale").isGreaterThan(0xc0);
  }

  @Test
  void usersTextStaysTextInThePageItsTooltipsAndItsFigures() throws Exception {
    open(SampleRuns.saying(HOSTILE));
    browser.click("//select[@id='beside']/option[3]");
    browser.await("[data-showing$='2/screening']");
    browser.evaluate(
        "echarts.getInstanceByDom(document.querySelector('[data-kind=parameter] .plot'))"
            + ".dispatchAction({type: 'showTip', seriesIndex: 0, dataIndex: 0})");
    browser.await(".tip");

    assertThat(browser.texts("#markup")).isEmpty();
    assertThat(browser.texts("h1")).containsExactly(HOSTILE + " wins");
    assertThat(browser.texts("#matrix a")).startsWith(HOSTILE);
    assertThat(browser.texts(".witnesses dd")).endsWith(HOSTILE);
    assertThat(browser.texts(".tip").get(0)).startsWith(HOSTILE);
    assertThat(browser.texts("[data-kind=parameter] text")).contains("(1)", "(2)");
    assertThat(browser.texts("[data-kind=parameter] figcaption").get(0))
        .startsWith("(1) " + HOSTILE)
        .endsWith("(2) 33");
    Element svg = svg(save("collisions", "svg"));
    assertThat(svg.getTextContent()).contains("=1+1;</script><b id=\"markup\">");
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void searchesAndThePaperDrawTheirFiguresInANarrowWindow() throws Exception {
    assertThat(figuresOf(SampleRuns.variantSearch())).contains("progress", "parameter", "heatMap");
    assertThat(figuresOf(SampleRuns.mixerSearch())).containsExactly("parameter", "progress");
    assertThat(figuresOf(SampleRuns.fruitlessSearch())).containsExactly("parameter");
    assertThat(figuresOf(SampleRuns.paper())).contains("falsePositives", "memory", "strideRates");
    assertThat(browser.texts("[data-kind=falsePositives] text")).contains("target", "theory");
  }

  private void open(RunResults run) throws Exception {
    open(run, 1366);
  }

  private void open(RunResults run, int width) throws Exception {
    Folders.write(folder, run);
    browser.resize(width, 768);
    browser.open(folder.resolve("report.html"));
    if (!run.variants().isEmpty()) {
      browser.await("[data-showing]");
    }
  }

  private List<String> figuresOf(RunResults run) throws Exception {
    open(run, 390);
    assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
        .as("the page's width")
        .isLessThanOrEqualTo(390);
    return browser
        .evaluate(
            "[...document.querySelectorAll('figure:has(svg path, canvas)')].map(f => ({kind: f.dataset.kind}))")
        .findValuesAsText("kind");
  }

  private static List<String> sortedBy(String heading) throws Exception {
    browser.click("//*[@id='matrix']//button[.='" + heading + "']");
    return browser.texts("#matrix tbody a");
  }

  /** What ECharts holds for each figure of a kind. */
  private static JsonNode drawn(String kind) throws Exception {
    return browser.evaluate(
        """
        [...document.querySelectorAll('[data-kind=%s] .plot')].map(plot => {
          const option = echarts.getInstanceByDom(plot).getOption();
          return {top: plot.offsetTop, scale: option.visualMap, max: option.yAxis[0].max,
                  first: option.series[0].data[0]};
        })
        """
            .formatted(kind));
  }

  private Path save(String kind, String format) throws Exception {
    browser.click("//figure[@data-kind='%s']//button[@data-saves='%s']".formatted(kind, format));
    while (true) {
      try (var files = Files.newDirectoryStream(downloads, "*." + format)) {
        for (Path file : files) {
          if (Files.size(file) > 0) { // Chromium claims the name with an empty file.
            return Files.move(file, folder.resolve(file.getFileName()));
          }
        }
      }
      Thread.sleep(50);
    }
  }

  private static Element svg(Path file) throws Exception {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
    Element root = parsers.newDocumentBuilder().parse(file.toFile()).getDocumentElement();
    assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    return root;
  }
}
