package player.servers;

import java.util.concurrent.StructuredTaskScope;
import java.util.concurrent.StructuredTaskScope.Configuration;
import java.util.concurrent.StructuredTaskScope.Joiner;
import player.Node;
import player.Play;
import player.Task;

/** {@code StructuredTaskScope}, which is a preview, and {@code ScopedValue}. */
public final class Jdk25Scopes implements Scopes {
  @Override
  public void forkAndJoin(Task task, Node arguments) throws InterruptedException {
    String join = arguments.get("join").text("all-successful");
    Joiner<Object, ?> joiner = switch (join) {
      case "all-successful" -> Joiner.awaitAllSuccessfulOrThrow();
      case "any-successful" -> Joiner.anySuccessfulResultOrThrow();
      default -> Joiner.awaitAll();
    };
    try (var scope = StructuredTaskScope.open(joiner, usual -> configure(usual, task, arguments))) {
      for (Node name : arguments.get("fork").items()) scope.fork(task.child(name.text(), 0, 0)::run);
      Object result = scope.join();
      if (join.equals("any-successful")) task.value = result;
    }
  }

  private static Configuration configure(Configuration usual, Task task, Node arguments) {
    var named = usual.withThreadFactory(task.play.threadsPerTask.get(arguments.get("to").text()));
    return arguments.has("timeout") ? named.withTimeout(arguments.get("timeout").duration()) : named;
  }

  @Override
  public Value newValue() {
    ScopedValue<Object> scoped = ScopedValue.newInstance();
    return new Value() {
      @Override
      public Object get() {
        return scoped.get();
      }

      @Override
      public void where(Object value, Play.Work work) throws Exception {
        ScopedValue.where(scoped, value).call(() -> {
          work.run();
          return null;
        });
      }
    };
  }
}
