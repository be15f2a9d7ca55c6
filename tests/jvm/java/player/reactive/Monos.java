package player.reactive;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import player.Node;
import player.Task;
import reactor.core.Exceptions;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The steps that wait for a {@code Mono}. */
public final class Monos {
  /** For a thread that is no event loop, and for {@code blockMono} on any. */
  public static void block(Task task, String step, Node arguments) {
    if (step.equals("blockMono")) {
      Mono<Object> mono = ofFuture(task, arguments);
      task.value =
          arguments.has("timeout") ? mono.block(arguments.get("timeout").duration()) : mono.block();
      return;
    }
    try {
      task.value = of(task, step, arguments).block();
    } catch (RuntimeException thrown) {
      // A subscriber would have been given the exception itself.
      throw Task.<RuntimeException>unchecked(Exceptions.unwrap(thrown));
    }
  }

  /** For {@code offload} and {@code awaitFuture}. */
  static Mono<Object> of(Task task, String step, Node arguments) {
    if (step.equals("offload")) {
      Executor to = task.play.pools.get(arguments.get("to").text()).executor();
      return Mono.fromCallable(task.child(arguments.get("task").text(), 0, 0)::run).subscribeOn(
          to instanceof BoundedElastic elastic ? elastic.scheduler() : Schedulers.fromExecutor(to));
    }
    Mono<Object> mono = ofFuture(task, arguments);
    return arguments.has("timeout") ? mono.timeout(arguments.get("timeout").duration()) : mono;
  }

  static Mono<Object> ofFuture(Task task, Node arguments) {
    var future = task.futures.get(arguments.get("future").text()).get(0);
    return Mono.fromFuture((CompletableFuture<Object>) future);
  }
}
