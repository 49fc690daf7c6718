package dev.murmurlab.workbench.internal.report;

import com.fasterxml.jackson.databind.JsonNode;
import dev.murmurlab.workbench.internal.results.file.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/** The commands and events of one WebDriver BiDi connection, which both browsers speak. */
final class BidiSession implements WebSocket.Listener {
  private static final int PATIENCE_SECONDS = 90;
  private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
  private final Queue<JsonNode> events = new ConcurrentLinkedQueue<>();
  private final StringBuilder message = new StringBuilder();
  private WebSocket socket;
  private int commands;

  static BidiSession open(String address) throws Exception {
    BidiSession session = new BidiSession();
    session.socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(URI.create(address), session)
            .get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    return session;
  }

  JsonNode send(String method, Map<String, ?> parameters) throws Exception {
    CompletableFuture<JsonNode> answer = new CompletableFuture<>();
    answers.put(++commands, answer);
    socket
        .sendText(Json.write(Map.of("id", commands, "method", method, "params", parameters)), true)
        .get();
    JsonNode reply = answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    if (!reply.has("result")) {
      throw new IOException(method + ": " + reply.path("message").asText());
    }
    return reply.get("result");
  }

  /** One field of each event of a kind since the last call. */
  List<String> take(String method, String pointer) {
    List<JsonNode> taken =
        events.stream().filter(event -> event.path("method").asText().equals(method)).toList();
    events.removeAll(taken);
    return taken.stream().map(event -> event.at("/params" + pointer).asText()).toList();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      JsonNode whole = Json.parse(message.toString(), JsonNode.class);
      message.setLength(0);
      if (whole.has("id")) {
        answers.remove(whole.get("id").asInt()).complete(whole);
      } else {
        events.add(whole);
      }
    }
    from.request(1);
    return null;
  }
}
