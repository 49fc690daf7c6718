package dev.murmurlab.workbench.internal.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableMap;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the tests do with a page. */
final class Browser {
  private final BidiSession session;
  private final Path downloads;
  private final String tab;

  Browser(BidiSession session, Path downloads) throws Exception {
    this.session = session;
    this.downloads = downloads;
    tab = session.send("browsingContext.create", Map.of("type", "tab")).path("context").asText();
    session.send(
        "session.subscribe",
        Map.of(
            "events",
            List.of("log.entryAdded", "network.beforeRequestSent"),
            "contexts",
            List.of(tab)));
  }

  /** Opens a page at a width, and waits for its pane if it has any. */
  void open(Path page, String fragment, int width) throws Exception {
    inTab("browsingContext.navigate", Map.of("url", "about:blank", "wait", "complete"));
    inTab("browsingContext.setViewport", Map.of("viewport", Map.of("width", width, "height", 768)));
    inTab("browsingContext.navigate", Map.of("url", page.toUri() + fragment, "wait", "complete"));
    await("body:not(:has(#parts)), [data-showing]");
  }

  void back() throws Exception {
    inTab("browsingContext.traverseHistory", Map.of("delta", -1));
  }

  void reload() throws Exception {
    inTab("browsingContext.reload", Map.of("wait", "complete"));
  }

  /** Presses Shift+Tab. */
  void tabBackwards() throws Exception {
    act(
        "key",
        Stream.of("keyDown \uE008", "keyDown \uE004", "keyUp \uE004", "keyUp \uE008")
            .map(each -> each.split(" ", -1))
            .map(each -> Map.of("type", each[0], "value", each[1]))
            .toList());
  }

  /** Clicks as a user does, so it misses an element that is hidden or covered. */
  void click(String xpath) throws Exception {
    JsonNode at =
        evaluate(
            """
    (element => {
      element.scrollIntoView({block: 'center'});
      const box = element.getClientRects()[0];
      return [box.x + box.width / 2, box.y + box.height / 2];
    })(document.evaluate(%s, document).iterateNext())"""
                .formatted(Json.write(xpath)));
    act(
        "pointer",
        List.of(
            Map.of("type", "pointerMove", "x", at.get(0).asInt(), "y", at.get(1).asInt()),
            Map.of("type", "pointerDown", "button", 0),
            Map.of("type", "pointerUp", "button", 0)));
  }

  /** Chooses the option with that text in a list, and waits until the page shows it. */
  void choose(String id, String text) throws Exception {
    evaluate(
        """
    (list => {
      delete document.getElementById('parts').dataset.showing;
      list.selectedIndex = [...list.options].findIndex(option => option.textContent === %s);
      return list.dispatchEvent(new Event('change', {bubbles: true}));
    })(document.getElementById('%s'))"""
            .formatted(Json.write(text), id));
    await("[data-showing]");
  }

  JsonNode evaluate(String expression) throws Exception {
    JsonNode result =
        session.send(
            "script.evaluate",
            Map.of(
                "expression",
                "JSON.stringify((" + expression + ") ?? null)",
                "target",
                Map.of("context", tab),
                "awaitPromise",
                false));
    if (result.has("exceptionDetails")) {
      throw new IOException(expression + ": " + result.at("/exceptionDetails/text").asText());
    }
    return Json.parse(result.at("/result/value").asText(), JsonNode.class);
  }

  /** The text of each element that a CSS selector matches. */
  List<String> texts(String selector) throws Exception {
    String all = "[...document.querySelectorAll(" + Json.write(selector) + ")]";
    return evaluate(all + ".map(e => e.textContent.trim().replace(/\\s+/g, ' '))")
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  /** Waits until an element matches, for as long as the test may take. */
  void await(String selector) throws Exception {
    while (!evaluate("document.querySelector(" + Json.write(selector) + ") !== null").asBoolean()) {
      Thread.sleep(20);
    }
  }

  /** Waits for a file that the page saves, and moves it into a folder. */
  Path downloaded(String suffix, Path folder) throws Exception {
    while (true) {
      try (var files = Files.newDirectoryStream(downloads, "*." + suffix)) {
        for (Path file : files) {
          if (Files.size(file) > 0) { // Browsers claim the name with an empty file.
            return Files.move(file, folder.resolve(file.getFileName()));
          }
        }
      }
      Thread.sleep(50);
    }
  }

  /** What reached the console since the last call. */
  List<String> console() {
    return session.take("log.entryAdded", "/text");
  }

  /** The addresses that pages requested since the last call. */
  List<String> requests() {
    return session.take("network.beforeRequestSent", "/request/url");
  }

  private void act(String device, List<? extends Map<String, ?>> actions) throws Exception {
    inTab(
        "input.performActions",
        Map.of("actions", List.of(Map.of("type", device, "id", device, "actions", actions))));
  }

  private void inTab(String method, Map<String, ?> parameters) throws Exception {
    session.send(
        method,
        ImmutableMap.<String, Object>builder()
            .putAll(parameters)
            .put("context", tab)
            .buildOrThrow());
  }
}
