package player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;
import player.reactive.Monos;
import player.reactive.StreamStep;
import player.resilience.ResilienceSteps;
import player.servers.NativeFrame;
import player.servers.Scopes;
import player.sharing.Request;

/** One run of a scenario's task: its steps, its named futures, and its value in hand. */
public final class Task {
  public final Play play;
  public final Request request;
  public final Map<String, List<Future<Object>>> futures = new HashMap<>();
  public Object value;
  public boolean hasReturned;

  /** Inside a stream, takes the place of sleeping. */
  public LongConsumer virtualSleep;

  /** For a bean's method: the bean itself, as opposed to its proxy. */
  public Object self;

  public boolean isBehindProxy;

  public final String name;
  private final Key key;
  private int loopTurns;
  private int run;
  private boolean givesResult = true;

  Task(Play play, String name, Key key, Request request) {
    this.play = play;
    this.request = request;
    this.name = name;
    this.key = key;
  }

  public Task child(String childName, int place, int item) {
    return new Task(play, childName, keyOf(place, item), request.handedOn());
  }

  public Node steps() {
    return play.scenario.get("tasks").get(name);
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
    begin(input);
    try {
      runSteps(steps(), 0);
    } catch (Throwable thrown) {
      endWith(thrown);
      throw Task.<RuntimeException>unchecked(thrown);
    }
    return end();
  }

  public void begin(Object input) {
    run = play.noteStart(name, describe(input));
    value = input;
  }

  public void note(String list, Object item) {
    play.noteItem(run, list, item);
  }

  public void endWith(Throwable thrown) {
    play.noteEnd(run, null, describe(thrown));
  }

  /** Returns its result. */
  public Object end() {
    Object result = givesResult && !(value instanceof Throwable) ? value : null;
    if (result instanceof Future<?> pending && isBehindProxy) return endingWith(pending);
    play.noteEnd(run, result instanceof Future ? null : describe(result), null);
    return result;
  }

  /** A task lasts as long as it holds its worker, and Spring's waits for the future it returns. */
  private Future<Object> endingWith(Future<?> pending) {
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
  private Key keyOf(int place, int item) {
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

  /** For the steps inside a lock, a retry and the like. The generator puts no draws there. */
  public void runInside(Node arguments) throws Exception {
    runSteps(arguments.get("steps"), 0);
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

  public void runStep(String step, Node arguments, int place) throws Exception {
    Key key = keyOf(place, 0);
    switch (step) {
      case "block", "await" -> {
        if (virtualSleep == null) play.sleep(draw(arguments, key));
        else virtualSleep.accept(draw(arguments, key));
      }
      case "cpu" -> play.compute(draw(arguments, key));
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
      case "use" -> play.resources.use(arguments, () -> runInside(arguments));
      case "closeResource" -> play.resources.close(arguments.text());
      case "synchronized" -> play.locks.inMonitor(this, arguments);
      case "reentrantLock" -> play.locks.inLock(this, arguments);
      case "native" -> NativeFrame.around(() -> runInside(arguments));
      case "set", "read", "remove" -> play.state.run(this, step, arguments.text());
      case "where" -> play.state.where(this, arguments);
      case "scope" -> Scopes.load().forkAndJoin(this, arguments);
      case "stream" -> new StreamStep(this, arguments, place).run();
      case "awaitFuture", "offload", "blockMono" -> Monos.block(this, step, arguments);
      case "retry", "circuitBreaker", "timeLimiter" -> ResilienceSteps.run(this, step, arguments);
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

  public static boolean isInstance(Throwable thrown, String simpleName) {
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
