package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.folder.Folders;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs page tests in each browser. Every page that they open must be quiet, offline and legible.
 */
@Timeout(90)
@ParameterizedClass
@EnumSource(Engine.class)
abstract class InABrowser {
  /**
   * Each label of a figure that covers another, covers a point that can be opened, or is cut off.
   */
  private static final String OVERPRINTS =
      """
  [...document.querySelectorAll('figure:not([hidden]) svg')].flatMap(svg => {
    const boxes = selector => [...svg.querySelectorAll(selector)]
      .map(each => ({text: each.textContent, box: each.getBoundingClientRect()})).filter(({box}) => box.width > 0);
    const [labels, points, frame] = [boxes('text'), boxes('[data-opens]'), svg.getBoundingClientRect()];
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return labels.flatMap(({text, box}, i) => [
      ...[...labels.slice(0, i), ...points].filter(other => meet(box, other.box)).map(other => `${text} over ${other.text}`),
      ...(box.left < frame.left - 2 || box.right > frame.right + 2 || box.top < frame.top - 2
        || box.bottom > frame.bottom + 2 ? [`${text} is cut off`] : []),
    ]);
  })""";

  @Parameter Engine engine;
  @TempDir Path folder;
  Browser browser;

  @BeforeEach
  void startBrowser() throws Exception {
    browser = engine.browser();
  }

  @AfterEach
  void thePageWasQuietOfflineAndLegible() throws Exception {
    if (browser != null) {
      assertThat(browser.console()).isEmpty();
      assertThat(browser.requests())
          .allMatch(
              address -> address.matches("(?s)file:.*/report.html(#.*)?|(about|blob|data):.*"));
      assertThat(overprints()).isEmpty();
    }
  }

  void open(RunResults run) throws Exception {
    open(run, 1366);
  }

  void open(RunResults run, int width) throws Exception {
    Folders.write(folder, run);
    open(folder, width);
  }

  void open(Path run, int width) throws Exception {
    browser.open(run.resolve("report.html"), "", width);
    assertThat(overprints()).isEmpty();
    assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
        .as("the page's width")
        .isLessThanOrEqualTo(width);
  }

  List<String> overprints() throws Exception {
    return browser.evaluate(OVERPRINTS).valueStream().map(JsonNode::asText).toList();
  }

  double bottomOf(String selector) throws Exception {
    return browser
        .evaluate("document.querySelector('" + selector + "').getBoundingClientRect().bottom")
        .asDouble();
  }

  /** The labels of a figure that is on show. */
  List<String> labels(String name) throws Exception {
    return browser.texts("figure[data-name='" + name + "']:not([hidden]) svg > text");
  }
}
