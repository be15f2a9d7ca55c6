package player;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The steps that make a future, wait for one or act on one. */
record FutureSteps(Task task, Node arguments, int place) {
  /** Returns false for a step of another kind. */
  boolean run(String step) throws Exception {
    switch (step) {
      case "submit", "supplyAsync", "runAsync", "call" -> {
        var made = new ArrayList<Future<Object>>();
        for (int index = 0; index < arguments.get("count").count(1); index++) {
          made.add(start(step, child(index)));
        }
        keep(made);
      }
      case "allOf", "anyOf" -> {
        var inputs = arguments.get("futures").items().stream()
            .flatMap(name -> named(name).stream())
            .toArray(CompletableFuture<?>[]::new);
        keep(Collections.singletonList(ofObject(step.equals("allOf")
            ? CompletableFuture.allOf(inputs)
            : CompletableFuture.anyOf(inputs))));
      }
      case "get", "join", "cancel", "orTimeout", "completeOnTimeout" -> {
        for (Future<Object> future : named(arguments.get("future"))) actOn(future, step);
      }
      default -> {
        if (!arguments.has("future")) return false;
        var made = new ArrayList<Future<Object>>();
        for (Future<Object> source : named(arguments.get("future"))) {
          made.add(attach(ofObject(source), step, child(made.size())));
        }
        keep(made);
      }
    }
    return true;
  }

  private Future<Object> start(String step, Task child) throws Exception {
    Executor to = executor();
    // Made once for both forms: the first use of a lambda is slow, and a rehearsal has only one.
    Supplier<Object> supplier = child::run;
    Runnable runnable = () -> child.accept(null);
    return switch (step) {
      case "call" -> task.play.application.call(task, child);
      case "submit" -> pool().accept(child, arguments.get("api").text("submit"));
      case "supplyAsync" -> to == null
          ? CompletableFuture.supplyAsync(supplier)
          : CompletableFuture.supplyAsync(supplier, to);
      default -> ofObject(to == null
          ? CompletableFuture.runAsync(runnable)
          : CompletableFuture.runAsync(runnable, to));
    };
  }

  private void actOn(Future<Object> future, String step) throws Exception {
    long after = arguments.get("after").millis(0);
    switch (step) {
      case "get" -> task.value = arguments.has("timeout")
          ? future.get(arguments.get("timeout").millis(0), MILLISECONDS)
          : future.get();
      case "join" -> task.value = ofObject(future).join();
      case "cancel" -> future.cancel(arguments.get("interrupt").isTrue());
      case "orTimeout" -> ofObject(future).orTimeout(after, MILLISECONDS);
      default ->
          ofObject(future).completeOnTimeout(arguments.get("value").text(), after, MILLISECONDS);
    }
  }

  private Future<Object> attach(CompletableFuture<Object> source, String step, Task child) {
    Function<Object, Object> apply = child::apply;
    Consumer<Object> accept = child::accept;
    Function<Throwable, Object> recover = child::apply;
    Function<Object, CompletableFuture<Object>> compose = input -> ofObject(child.apply(input));
    BiFunction<Object, Object, Object> combine = (first, second) -> child.apply(first);
    BiFunction<Object, Throwable, Object> handle =
        (result, thrown) -> child.apply(thrown == null ? result : thrown);
    CompletableFuture<Object> other =
        arguments.has("with") ? ofObject(named(arguments.get("with")).get(0)) : null;
    Executor to = executor();
    return ofObject(switch (to == null ? step : step + " to") {
      case "thenApply" -> source.thenApply(apply);
      case "thenApplyAsync" -> source.thenApplyAsync(apply);
      case "thenApplyAsync to" -> source.thenApplyAsync(apply, to);
      case "thenAccept" -> source.thenAccept(accept);
      case "thenAcceptAsync" -> source.thenAcceptAsync(accept);
      case "thenAcceptAsync to" -> source.thenAcceptAsync(accept, to);
      case "thenCompose" -> source.thenCompose(compose);
      case "thenComposeAsync" -> source.thenComposeAsync(compose);
      case "thenComposeAsync to" -> source.thenComposeAsync(compose, to);
      case "thenCombine" -> source.thenCombine(other, combine);
      case "thenCombineAsync" -> source.thenCombineAsync(other, combine);
      case "thenCombineAsync to" -> source.thenCombineAsync(other, combine, to);
      case "exceptionally" -> source.exceptionally(recover);
      case "exceptionallyAsync" -> source.exceptionallyAsync(recover);
      case "exceptionallyAsync to" -> source.exceptionallyAsync(recover, to);
      case "handle" -> source.handle(handle);
      case "handleAsync" -> source.handleAsync(handle);
      case "handleAsync to" -> source.handleAsync(handle, to);
      default -> throw Main.abort(new IllegalArgumentException("No such stage: " + step));
    });
  }

  private Task child(int item) {
    return task.child(arguments.get("task").text(arguments.get("method").text()), place, item);
  }

  private Pool pool() {
    return task.play.pools.get(arguments.get("to").text());
  }

  private Executor executor() {
    return arguments.has("to") ? pool().executor() : null;
  }

  private List<Future<Object>> named(Node name) {
    return task.futures.get(name.text());
  }

  private void keep(List<Future<Object>> futures) {
    if (arguments.has("as")) task.futures.put(arguments.get("as").text(), futures);
  }

  @SuppressWarnings("unchecked")
  private static CompletableFuture<Object> ofObject(Object future) {
    return (CompletableFuture<Object>) future;
  }
}
