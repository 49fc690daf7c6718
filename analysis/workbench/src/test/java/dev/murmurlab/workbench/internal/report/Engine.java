package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableList;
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
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A headless browser from the PATH, kept off the network. Each is started once for all tests. */
enum Engine {
  CHROMIUM("chromium", "chromedriver") {
    @Override
    BidiSession connect(Path profile, Path downloads) throws Exception {
      String port =
          started(
              new ProcessBuilder("chromedriver", "--port=0"),
              "started successfully on port (\\d+)");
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
                  "--host-resolver-rules=MAP * ~NOTFOUND",
                  "--user-data-dir=" + profile));
      if (System.getProperty("user.name").equals("root")) {
        flags.add("--no-sandbox"); // Chromium refuses to start as root with its sandbox on.
      }
      Map<String, Object> options =
          Map.of(
              "binary",
              onPath("chromium").orElseThrow().toString(),
              "args",
              flags,
              "prefs",
              Map.of("download.default_directory", downloads.toString()));
      String body =
          Json.write(
              Map.of(
                  "capabilities",
                  Map.of(
                      "alwaysMatch", Map.of("webSocketUrl", true, "goog:chromeOptions", options))));
      String session =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .build()
              .send(
                  HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/session"))
                      .POST(HttpRequest.BodyPublishers.ofString(body))
                      .build(),
                  HttpResponse.BodyHandlers.ofString())
              .body();
      return BidiSession.open(
          Json.parse(session, JsonNode.class)
              .requiredAt("/value/capabilities/webSocketUrl")
              .asText());
    }
  },
  FIREFOX("firefox") {
    @Override
    BidiSession connect(Path profile, Path downloads) throws Exception {
      Files.writeString(
          profile.resolve("user.js"),
          """
      user_pref("network.dns.disabled", true);
      user_pref("browser.download.folderList", 2);
      user_pref("browser.download.dir", %s);
      user_pref("browser.download.alwaysOpenPanel", false);
      user_pref("browser.download.viewableInternally.enabledTypes", "");
      """
              .formatted(Json.write(downloads.toString())));
      BidiSession session =
          BidiSession.open(
              started(
                      new ProcessBuilder(
                          "firefox",
                          "--headless",
                          "--no-remote",
                          "--profile",
                          profile.toString(),
                          "--remote-debugging-port",
                          "0"),
                      "BiDi listening on (\\S+)")
                  + "/session");
      session.send("session.new", Map.of("capabilities", Map.of()));
      return session;
    }
  };

  private static final Map<Engine, Browser> RUNNING = new EnumMap<>(Engine.class);

  private final ImmutableList<String> programs;

  Engine(String... programs) {
    this.programs = ImmutableList.copyOf(programs);
  }

  abstract BidiSession connect(Path profile, Path downloads) throws Exception;

  /** Outside CI, a missing browser skips the test. */
  Browser browser() throws Exception {
    boolean installed = programs.stream().allMatch(program -> onPath(program).isPresent());
    assumeTrue(installed || System.getenv("CI") != null, programs + " must be on the PATH");
    assertThat(installed).as(programs + " are on the PATH").isTrue();
    if (!RUNNING.containsKey(this)) {
      Path home =
          Files.createTempDirectory(
              Files.createDirectories(Path.of("target").toAbsolutePath()), name());
      Path downloads = Files.createDirectory(home.resolve("downloads"));
      RUNNING.put(
          this,
          new Browser(
              connect(Files.createDirectory(home.resolve("profile")), downloads), downloads));
    }
    return RUNNING.get(this);
  }

  /** Starts a program that ends with this JVM, and returns the group of a line that it prints. */
  private static String started(ProcessBuilder program, String line) throws IOException {
    Process process = program.redirectErrorStream(true).start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  process.descendants().forEach(ProcessHandle::destroyForcibly);
                  process.destroyForcibly();
                }));
    BufferedReader output = process.inputReader();
    String found =
        output
            .lines()
            .map(Pattern.compile(line)::matcher)
            .filter(Matcher::find)
            .findFirst()
            .orElseThrow(() -> new IOException(program.command() + " did not start"))
            .group(1);
    Thread drain = new Thread(() -> output.lines().forEach(unused -> {}));
    drain.setDaemon(true);
    drain.start();
    return found;
  }

  static Optional<Path> onPath(String program) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
