package player.reactive;

import io.github.resilience4j.reactor.circuitbreaker.operator.CircuitBreakerOperator;
import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.reactor.timelimiter.TimeLimiterOperator;
import io.netty.channel.EventLoop;
import player.Node;
import player.Task;
import player.resilience.ResilienceSteps;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.pool.PooledRef;

/** A task on an event loop, as a chain of {@code Mono}s. A step that has none holds the thread. */
final class LoopSteps {
  private final Task task;
  private final EventLoop loop;
  private final Scheduler onLoop;

  LoopSteps(Task task, EventLoop loop) {
    this.task = task;
    this.loop = loop;
    onLoop = Schedulers.fromExecutor(loop);
  }

  Mono<Object> whole() {
    return Mono.fromRunnable(() -> task.begin(null))
        .then(all(task.steps()))
        .doOnError(task::endWith)
        .then(Mono.fromCallable(task::end))
        .subscribeOn(onLoop);
  }

  private Mono<Void> all(Node steps) {
    return Flux.fromIterable(steps.items()).concatMap(step -> {
      var only = step.entries().entrySet().iterator().next();
      return task.hasReturned ? Mono.empty() : one(only.getKey(), only.getValue());
    }).then();
  }

  private Mono<?> one(String step, Node arguments) {
    Mono<Void> inside = all(arguments.get("steps"));
    return switch (step) {
      case "await" -> {
        task.play.watchMachine(arguments.millis(0));
        yield Mono.delay(arguments.duration()).publishOn(onLoop);
      }
      case "awaitFuture", "offload" -> result(Monos.of(task, step, arguments));
      case "timeLimiter" -> result(Monos.ofFuture(task, arguments)
          .transformDeferred(TimeLimiterOperator.of(ResilienceSteps.timeLimiter(arguments))));
      case "try" -> inside.onErrorResume(
          thrown -> Task.isInstance(thrown, arguments.get("on").text("Exception")),
          thrown -> {
            task.value = thrown;
            return all(arguments.get("catch"));
          });
      // Its wait ends on a timer's thread.
      case "retry" -> Mono.defer(() -> loop.inEventLoop() ? inside : inside.subscribeOn(onLoop))
          .transformDeferred(RetryOperator.of(ResilienceSteps.retry(arguments)));
      case "circuitBreaker" ->
          inside.transformDeferred(CircuitBreakerOperator.of(task.play.breakers.of(arguments)));
      case "use" -> isJdbc(arguments)
          ? holdingThread(step, arguments)
          : Mono.usingWhen(acquire(arguments), connection -> inside, PooledRef::release);
      default -> holdingThread(step, arguments);
    };
  }

  private Mono<?> result(Mono<Object> mono) {
    return mono.publishOn(onLoop).doOnSuccess(result -> task.value = result);
  }

  private Mono<PooledRef<Object>> acquire(Node use) {
    return task.play.resources.acquireReactively(use).publishOn(onLoop);
  }

  private static boolean isJdbc(Node use) {
    return use.get("steps").items().stream().anyMatch(step -> step.has("block"));
  }

  private Mono<?> holdingThread(String step, Node arguments) {
    return Mono.fromCallable(() -> {
      task.runStep(step, arguments, 0);
      return null;
    });
  }
}
