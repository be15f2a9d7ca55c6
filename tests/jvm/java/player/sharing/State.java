package player.sharing;

import ch.qos.logback.classic.util.LogbackMDCAdapter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.core.task.TaskDecorator;
import player.Node;
import player.Task;
import player.servers.Scopes;

/** A scenario's static fields, thread-locals, MDC and scoped values. */
public final class State {
  /** Setting null removes the value. */
  private record Place(Supplier<Object> get, Consumer<String> set) {}

  private final Map<String, Place> places = new HashMap<>();
  private final Map<String, Scopes.Value> scoped = new HashMap<>();
  private final List<Place> ofThread = new ArrayList<>();

  public State(Node declarations) {
    declarations.entries().forEach((name, settings) ->
        places.put(name, declare(name, settings.get("kind").text())));
  }

  private Place declare(String name, String kind) {
    if (kind.equals("static")) {
      var field = new AtomicReference<String>();
      return new Place(field::get, field::set);
    }
    if (kind.equals("scoped-value")) {
      scoped.put(name, Scopes.load().newValue());
      return new Place(scoped.get(name)::get, null);
    }
    Place place = kind.equals("mdc")
        ? inMdc(name)
        : in(kind.equals("thread-local") ? new ThreadLocal<>() : new InheritableThreadLocal<>());
    ofThread.add(place);
    return place;
  }

  private static Place in(ThreadLocal<String> local) {
    return new Place(local::get, mark -> {
      if (mark == null) local.remove();
      else local.set(mark);
    });
  }

  private static Place inMdc(String key) {
    var mdc = new LogbackMDCAdapter();
    return new Place(() -> mdc.get(key), mark -> {
      if (mark == null) mdc.remove(key);
      else mdc.put(key, mark);
    });
  }

  public void run(Task task, String step, String name) {
    Request request = task.request;
    Place place = places.get(name);
    switch (step) {
      case "set" -> {
        place.set().accept(request.mark());
        request.expected().add(name);
      }
      case "remove" -> {
        place.set().accept(null);
        request.expected().remove(name);
      }
      default -> {
        Object found = null;
        try {
          found = place.get().get();
        } finally {
          // Also for a scoped value that is not bound, and throws.
          task.note("reads", finding(found, request, name));
        }
      }
    }
  }

  private static String finding(Object found, Request request, String name) {
    if (found != null) return found.equals(request.mark()) ? "own" : "foreign";
    return request.expected().contains(name) ? "lost" : "empty";
  }

  public void where(Task task, Node arguments) throws Exception {
    String name = arguments.get("value").text();
    task.request.expected().add(name);
    try {
      scoped.get(name).where(task.request.mark(), () -> task.runInside(arguments));
    } finally {
      task.request.expected().remove(name);
    }
  }

  /** The two decorators that people write. */
  public TaskDecorator decorator(String kind) {
    return work -> {
      List<Object> submitters = ofThisThread();
      return () -> {
        List<Object> before = ofThisThread();
        install(submitters);
        try {
          work.run();
        } finally {
          if (kind.equals("copy-then-restore")) install(before);
          else ofThread.forEach(place -> place.set().accept(null));
        }
      };
    };
  }

  private List<Object> ofThisThread() {
    return ofThread.stream().map(place -> place.get().get()).toList();
  }

  private void install(List<Object> marks) {
    for (int at = 0; at < marks.size(); at++) ofThread.get(at).set().accept((String) marks.get(at));
  }
}
