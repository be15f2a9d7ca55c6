package player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** One run of a scenario's task: its steps, its named futures, and its value in hand. */
public final class Task {
  final Play play;
  final Map<String, List<Future<Object>>> futures = new HashMap<>();
  Object value;

  /** For a bean's method: the bean itself, as opposed to its proxy. */
  public Object self;

  public boolean isBehindProxy;

  public final String name;
  private final Key key;
  private int loopTurns;
  private boolean hasReturned;
  private boolean givesResult = true;

  Task(Play play, String name, Key key) {
    this.play = play;
    this.name = name;
    this.key = key;
  }

  public Object run() {
    return apply(null);
  }

  /** For a {@code Runnable} or a {@code Consumer}, which has no result. */
  void accept(Object input) {
    givesResult = false;
    apply(input);
  }

  /** Checked exceptions pass through unwrapped, as the scenario format has it. */
  Object apply(Object input) {
    int run = play.noteStart(name, describe(input));
    value = input;
    try {
      runSteps(play.scenario.get("tasks").get(name), 0);
    } catch (Throwable thrown) {
      play.noteEnd(run, null, describe(thrown));
      throw Task.<RuntimeException>unchecked(thrown);
    }
    Object result = givesResult && !(value instanceof Throwable) ? value : null;
    if (result instanceof Future<?> pending && isBehindProxy) return endingWith(pending, run);
    play.noteEnd(run, result instanceof Future ? null : describe(result), null);
    return result;
  }

  /** A task lasts as long as it holds its worker, and Spring's waits for the future it returns. */
  private Future<Object> endingWith(Future<?> pending, int run) {
    return new CompletableFuture<>() {
      @Override
      public Object get() throws InterruptedException, ExecutionException {
        try {
          Object result = pending.get();
          play.noteEnd(run, describe(result), null);
          return result;
        } catch (InterruptedException | ExecutionException thrown) {
          play.noteEnd(run, null, describe(thrown.getCause() == null ? thrown : thrown.getCause()));
          throw thrown;
        }
      }
    };
  }

  /** The draws of a step, which differ for each turn of a loop and each item of a fan-out. */
  Key keyOf(int place, int item) {
    Key step = key.child(place);
    return loopTurns > 0 || item > 0 ? step.child(loopTurns).child(item + 1) : step;
  }

  /** Steps are numbered as the model compiles them, where a loop takes two places and a try one. */
  private static int places(List<Node> steps) {
    int places = 0;
    for (Node step : steps) {
      Node block = step.has("repeat") ? step.get("repeat") : step.get("try");
      places += step.has("repeat") ? 2 : 1;
      places += places(block.get("steps").items()) + places(block.get("catch").items());
    }
    return places;
  }

  private void runSteps(Node steps, int firstPlace) throws Exception {
    int place = firstPlace;
    for (Node step : steps.items()) {
      if (hasReturned) return;
      var only = step.entries().entrySet().iterator().next();
      runStep(only.getKey(), only.getValue(), place);
      place += places(List.of(step));
    }
  }

  private void runStep(String step, Node arguments, int place) throws Exception {
    Key key = keyOf(place, 0);
    switch (step) {
      case "block", "await" -> play.sleep(draw(arguments, key));
      case "fail" -> {
        Node probability = arguments.get("probability");
        if (!probability.isPresent() || key.uniform() < probability.json().getAsDouble()) {
          throw new RuntimeException("On purpose");
        }
      }
      case "return" -> returnWith(arguments.text());
      case "returnFuture" -> returnWith(futures.get(arguments.text()).get(0));
      case "try" -> attempt(arguments, place);
      case "repeat" -> {
        for (int round = 0; round < arguments.get("times").count(1); round++) {
          runSteps(arguments.get("steps"), place + 1);
          loopTurns++;
        }
      }
      case "closeContext" -> play.application.close();
      case "exit" -> System.exit(0);
      default -> {
        boolean isKnown = new FutureSteps(this, arguments, place).run(step)
            || PoolSteps.run(play, step, arguments);
        if (!isKnown) throw Main.abort(new IllegalArgumentException("No such step: " + step));
      }
    }
  }

  private void returnWith(Object result) {
    value = result;
    hasReturned = true;
  }

  private void attempt(Node arguments, int place) throws Exception {
    try {
      runSteps(arguments.get("steps"), place);
    } catch (Throwable thrown) {
      if (!isInstance(thrown, arguments.get("on").text("Exception"))) throw thrown;
      value = thrown;
      runSteps(arguments.get("catch"), place + places(arguments.get("steps").items()) + 1);
    }
  }

  private static boolean isInstance(Throwable thrown, String simpleName) {
    for (Class<?> type = thrown.getClass(); type != null; type = type.getSuperclass()) {
      if (type.getSimpleName().equals(simpleName)) return true;
    }
    return false;
  }

  private static long draw(Node duration, Key key) {
    if (!duration.has("uniform")) return duration.millis(0);
    long min = duration.get("uniform").get("min").millis(0);
    long max = duration.get("uniform").get("max").millis(0);
    return Math.round(min + (max - min) * key.uniform());
  }

  /** An exception reads as the chain of its classes. */
  private static String describe(Object value) {
    if (!(value instanceof Throwable thrown)) return (String) value;
    var chain = new ArrayList<String>();
    for (Throwable link = thrown; link != null; link = link.getCause()) {
      chain.add(link.getClass().getSimpleName());
    }
    return String.join(": ", chain);
  }

  @SuppressWarnings("unchecked")
  public static <T extends Throwable> T unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
