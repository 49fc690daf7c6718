package dev.murmurlab.workbench.internal.report;

import static dev.murmurlab.workbench.internal.report.SampleRuns.HOSTILE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** report.html in a real browser. */
class ReportPageTest extends InABrowser {

  @Test
  void theFirstScreenSaysWhoWonWhyAndWhatTied() throws Exception {
    open(SampleRuns.selection());

    assertThat(browser.texts("h1, .conclusion"))
        .containsExactly("swift wins", "swift is the fastest.");
    assertThat(browser.texts("header dd")).contains("1 other close");
    assertThat(labels("speed-against-strength"))
        .contains("swift", "late", "broken", "rival", "passing peer", "frontier", "at least");
    assertThat(browser.texts("#run dd")).contains("0xfedcba9876543211");
    assertThat(bottomOf("header figure")).isLessThan(768);
  }

  @Test
  void theMatrixSortsByValueWithBlanksLast() throws Exception {
    open(SampleRuns.selection());

    assertThat(sortedBy("ns a key (1..32 bytes)"))
        .containsExactly("late", "swift", "close", "rival", "broken", "thrower");
    assertThat(sortedBy("ns a key (1..32 bytes)"))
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
        .contains("murmurlab test --finding 'independence:3-byte keys'");
    assertThat(browser.texts(".identity dd")).contains("murmur64a", "r is 29, not 47");
    assertThat(browser.texts(".witnesses p"))
        .containsExactly("This command repeats all of confirmation 1.");

    browser.choose("shown", "late");
    browser.await("[data-showing='late/screening']");
    assertThat(browser.texts(".witnesses p"))
        .containsExactly(
            "It passed here, and then failed its last confirmation:",
            "This command repeats all of the screening.");
  }

  @Test
  void twoHashesStandSideBySideOnOneScale() throws Exception {
    open(SampleRuns.selection());
    browser.choose("beside", "broken");
    browser.await("[data-showing='swift/screening,broken/screening']");

    assertThat(browser.texts(".identity > h3")).containsExactly("swift", "broken");
    assertThat(
            browser
                .evaluate(
                    "new Set([...document.querySelectorAll('[data-name=avalanche]')].map(each => each.offsetTop)).size")
                .asInt())
        .as("rows")
        .isOne();
    assertThat(browser.texts("[data-name=avalanche] title"))
        .singleElement()
        .asString()
        .startsWith("place among")
        .endsWith("50.0σ from ideal");
    assertThat(labels("collisions")).as("two axes of each").filteredOn("100k"::equals).hasSize(4);

    browser.choose("beside", "thrower");
    browser.await("[data-showing='swift/screening,thrower/screening']");
    assertThat(browser.texts(".missing")).hasSize(4);
  }

  @Test
  void theAddressHoldsTheHashTheTrialAndTheComparison() throws Exception {
    open(SampleRuns.selection());
    browser.click("//a[.='late']");
    browser.choose("beside", "rival");
    browser.click("//a[.='broken']");
    browser.await("[data-showing='broken/screening,rival/screening']");

    browser.back();
    browser.await("[data-showing='late/confirmation-1,rival/screening']");
    assertThat(browser.evaluate("location.hash").asText())
        .isEqualTo("#show=late/confirmation-1&beside=rival/screening");
    browser.reload();
    browser.await("[data-showing='late/confirmation-1,rival/screening']");
    browser.back();
    browser.await("[data-showing='late/confirmation-1']");
    browser.back();
    browser.await("[data-showing='swift/screening']");
    assertThat(browser.evaluate("document.querySelectorAll('#matrix a')[3].hash").asText())
        .isEqualTo("#show=broken/screening");
  }

  @Test
  void theFocusAndTheAddressFollowTheReader() throws Exception {
    open(SampleRuns.selection());
    browser.click("//a[.='broken']");
    assertThat(browser.evaluate("document.activeElement.id").asText()).isEqualTo("shown");
    browser.click("//nav/a[.='In detail']");
    browser.reload();
    browser.await("[data-showing='broken/screening']");
  }

  @Test
  void aNameAloneWillDoInTheAddressAndAnUnknownOneIsSaidToBe() throws Exception {
    Folders.write(folder, SampleRuns.selection());
    browser.open(folder.resolve("report.html"), "#show=late&beside=nobody", 1366);
    assertThat(browser.texts("[data-showing='late/confirmation-1'] .identity h3"))
        .containsExactly("late");
    assertThat(browser.texts("[role=alert]")).containsExactly("This run has no “nobody”.");
  }

  @Test
  void tiesAreMarkedAndOurWordsExplained() throws Exception {
    open(SampleRuns.selection());

    assertThat(browser.texts("#matrix td:first-child")).startsWith("1 ties 1–2", "2 ties 1–2", "");
    assertThat(browser.texts("#matrix p")).anyMatch(text -> text.contains("a tie goes to"));
    assertThat(browser.texts("header .blocks > p"))
        .last()
        .asString()
        .contains("our filters used when this ran", "A peer is")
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

    assertThat(svg(save("avalanche", "svg")).getTextContent())
        .contains("Avalanche of sound", "output bit", "standard deviations");
    Path png = save("avalanche", "png");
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
    browser.choose("beside", HOSTILE + "2");
    browser.await("[data-showing$='2/screening']");

    assertThat(browser.texts("#markup")).isEmpty();
    assertThat(browser.texts("h1")).containsExactly(HOSTILE + " wins");
    assertThat(browser.texts("#matrix a")).startsWith(HOSTILE);
    assertThat(browser.texts(".witnesses dd")).endsWith(HOSTILE);
    assertThat(browser.texts("#parameters svg title").get(0)).startsWith(HOSTILE);
    assertThat(browser.texts("#parameters text")).contains("(1)", "(2)");
    assertThat(browser.texts("#parameters figcaption").get(0))
        .startsWith("(1) " + HOSTILE)
        .endsWith("(2) 33");
    Element svg = svg(save("collisions", "svg"));
    assertThat(svg.getTextContent()).contains("=1+1;</script><b id=\"markup\">");
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void searchesAndThePaperDrawTheirFiguresInANarrowWindow() throws Exception {
    assertThat(figuresOf(SampleRuns.variantSearch()))
        .contains("progress", "parameter/shift", "avalanche");
    assertThat(figuresOf(SampleRuns.mixerSearch())).containsExactly("parameter/shift", "progress");
    assertThat(figuresOf(SampleRuns.fruitlessSearch())).containsExactly("parameter/r");
    assertThat(figuresOf(SampleRuns.paper())).contains("false-positives", "memory", "stride-rates");
    assertThat(labels("false-positives")).contains("target", "theory");
  }

  private List<String> figuresOf(RunResults run) throws Exception {
    open(run, 390);
    return browser
        .evaluate(
            "[...document.querySelectorAll('figure')].map(figure => ({name: figure.dataset.name}))")
        .findValuesAsText("name");
  }

  private List<String> sortedBy(String heading) throws Exception {
    browser.click("//*[@id='matrix']//button[.='" + heading + "']");
    return browser.texts("#matrix tbody a");
  }

  private Path save(String name, String format) throws Exception {
    browser.click("//figure[@data-name='%s']//button[@data-saves='%s']".formatted(name, format));
    return browser.downloaded(format, folder);
  }

  private static Element svg(Path file) throws Exception {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultNSInstance();
    Element root = parsers.newDocumentBuilder().parse(file.toFile()).getDocumentElement();
    assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    return root;
  }
}
