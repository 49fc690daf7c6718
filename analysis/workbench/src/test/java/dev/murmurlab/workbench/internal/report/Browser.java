package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium from the PATH, driven by the few WebDriver commands that the tests need. */
final class Browser {
  private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  private Browser(Process driver) {
    this.driver = driver;
  }

  /** Starts a browser that saves files into a folder. Outside CI, a missing one skips the test. */
  static Browser start(Path downloads) throws Exception {
    Optional<Path> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<Path> chromedriver = onPath("chromedriver");
    boolean installed = chromium.isPresent() && chromedriver.isPresent();
    assumeTrue(installed || System.getenv("CI") != null, "chromium or chromedriver is missing");
    assertThat(installed).as("chromium and chromedriver are on the PATH").isTrue();

    Browser browser =
        new Browser(
            new ProcessBuilder(chromedriver.orElseThrow().toString(), "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
    try {
      browser.connect(chromium.orElseThrow(), downloads);
    } catch (Exception e) {
      browser.driver.destroy();
      throw e;
    }
    return browser;
  }

  void open(Path page) throws Exception {
    post("/url", Map.of("url", page.toUri().toString()));
  }

  /** Goes back, or reloads with "refresh". */
  void navigate(String command) throws Exception {
    post("/" + command, Map.of());
  }

  /** Presses Shift+Tab. */
  void tabBackwards() throws Exception {
    List<Map<String, String>> keys =
        Stream.of("keyDown \uE008", "keyDown \uE004", "keyUp \uE004", "keyUp \uE008")
            .map(
                each ->
                    Map.of(
                        "type",
                        each.substring(0, each.length() - 2),
                        "value",
                        each.substring(each.length() - 1)))
            .toList();
    post(
        "/actions",
        Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", keys))));
  }

  void resize(int width, int height) throws Exception {
    Map<String, Object> screen =
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false);
    post(
        "/goog/cdp/execute", Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", screen));
  }

  /** Clicks as a user does, so it fails if the element is hidden or covered. */
  void click(String xpath) throws Exception {
    JsonNode element = post("/element", Map.of("using", "xpath", "value", xpath));
    String scroll = "arguments[0].scrollIntoView({block: 'center'})";
    post("/execute/sync", Map.of("script", scroll, "args", List.of(element)));
    post("/element/" + element.elements().next().asText() + "/click", Map.of());
  }

  JsonNode evaluate(String expression) throws Exception {
    return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
  }

  /** The text of each element that a CSS selector matches. */
  List<String> texts(String selector) throws Exception {
    String all = "[...document.querySelectorAll(" + Json.write(selector) + ")]";
    return evaluate(all + ".map(e => e.textContent.trim().replace(/\\s+/g, ' '))")
        .valueStream()
        .map(JsonNode::asText)
        .toList();
  }

  /** Waits until an element matches. */
  void await(String selector) throws Exception {
    post("/element", Map.of("using", "css selector", "value", selector));
  }

  /** What reached the console since the last call. */
  List<String> console() throws Exception {
    return post("/se/log", Map.of("type", "browser")).findValuesAsText("message");
  }

  /** The addresses that pages requested since the last call. */
  List<String> requests() throws Exception {
    List<String> addresses = new ArrayList<>();
    for (String entry :
        post("/se/log", Map.of("type", "performance")).findValuesAsText("message")) {
      JsonNode event = Json.parse(entry, JsonNode.class).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        addresses.add(event.at("/params/request/url").asText());
      }
    }
    return addresses;
  }

  void quit() throws Exception {
    try {
      send(HttpRequest.newBuilder(URI.create(address)).DELETE());
    } finally {
      driver.destroy();
    }
  }

  private void connect(Path chromium, Path downloads) throws Exception {
    BufferedReader output = driver.inputReader();
    address =
        output
            .lines()
            .map(STARTED::matcher)
            .filter(Matcher::find)
            .map(started -> "http://127.0.0.1:" + started.group(1) + "/session")
            .findFirst()
            .orElseThrow(() -> new IOException("chromedriver did not start"));
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox"); // Chromium refuses to start as root with its sandbox on.
    }
    Map<String, Object> preferences = Map.of("download.default_directory", downloads.toString());
    Map<String, Object> capabilities =
        Map.of(
            "goog:chromeOptions",
            Map.of("binary", chromium.toString(), "args", flags, "prefs", preferences),
            "goog:loggingPrefs",
            Map.of("browser", "ALL", "performance", "ALL"),
            "timeouts",
            Map.of("implicit", PATIENCE.toMillis() / 3));
    JsonNode session = post("", Map.of("capabilities", Map.of("alwaysMatch", capabilities)));
    address += "/" + session.path("sessionId").asText();
    post("/url", Map.of("url", "about:blank"));
    requests(); // Those of the browser's own start page.
    console();
  }

  private JsonNode post(String command, Map<String, ?> body) throws Exception {
    return send(
        HttpRequest.newBuilder(URI.create(address + command))
            .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
  }

  private JsonNode send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response =
        http.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    JsonNode value = Json.parse(response.body(), JsonNode.class).path("value");
    if (response.statusCode() != 200) {
      throw new IOException(value.path("message").asText());
    }
    return value;
  }

  private static Optional<Path> onPath(String program) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
