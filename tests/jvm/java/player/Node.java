package player;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A part of a scenario's JSON. Asking for a key that is missing gives an absent node. */
public record Node(JsonElement json) {
  public Node get(String key) {
    JsonElement value = json.isJsonObject() ? json.getAsJsonObject().get(key) : null;
    return new Node(value == null ? JsonNull.INSTANCE : value);
  }

  public boolean has(String key) {
    return get(key).isPresent();
  }

  public boolean isPresent() {
    return !json.isJsonNull();
  }

  public String text() {
    return text(null);
  }

  public String text(String fallback) {
    return isPresent() ? json.getAsString() : fallback;
  }

  public boolean isTrue() {
    return isPresent() && json.getAsBoolean();
  }

  public int count(int fallback) {
    if (!isPresent()) return fallback;
    return text().equals("unbounded") ? Integer.MAX_VALUE : json.getAsInt();
  }

  /** The generator writes every duration in {@code ms} or {@code s}. */
  public long millis(long fallback) {
    if (!isPresent()) return fallback;
    String text = text();
    if (text.endsWith("ms")) return Long.parseLong(text.substring(0, text.length() - 2));
    return Long.parseLong(text.substring(0, text.length() - 1)) * 1000;
  }

  public Duration duration() {
    return Duration.ofMillis(millis(0));
  }

  /** Leaves a library its own default for what the scenario does not say. */
  public void ifPresent(Consumer<Node> use) {
    if (isPresent()) use.accept(this);
  }

  public List<Node> items() {
    if (!isPresent()) return List.of();
    return json.getAsJsonArray().asList().stream().map(Node::new).toList();
  }

  public Map<String, Node> entries() {
    var entries = new LinkedHashMap<String, Node>();
    if (isPresent()) json.getAsJsonObject().keySet().forEach(key -> entries.put(key, get(key)));
    return entries;
  }
}
