package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each class of page tests a browser of its own, whose console must stay clean. */
@Timeout(180)
abstract class InABrowser {
  @TempDir static Path downloads;
  static Browser browser;
  @TempDir Path folder;

  @BeforeAll
  static void startBrowser() throws Exception {
    browser = Browser.start(downloads);
    browser.resize(1366, 768);
  }

  @AfterAll
  static void quitBrowser() throws Exception {
    if (browser != null) {
      browser.quit();
      browser = null;
    }
  }

  @AfterEach
  void thePageWasQuiet() throws Exception {
    assertThat(browser.console()).isEmpty();
  }
}
