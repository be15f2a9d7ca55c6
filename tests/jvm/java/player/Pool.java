package player;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.Supplier;
import player.reactive.EventLoops;

/**
 * A real executor of any kind. Spring's and the JDK's share no interface that has {@code submit}.
 *
 * @param counts gives null if the executor keeps its thread counts to itself
 */
public record Pool(
    Executor executor, Function<Callable<Object>, Future<Object>> submit, Supplier<Counts> counts) {

  public record Counts(int largestPoolSize, int threadsCreated) {}

  public static Pool of(Executor executor, Supplier<Counts> counts) {
    return new Pool(executor, work -> {
      var future = new FutureTask<>(work);
      executor.execute(future);
      return future;
    }, counts);
  }

  /** Returns null for {@code execute}, which gives no future. */
  Future<Object> accept(Task task, String api) {
    if (executor instanceof EventLoops loops) return loops.start(task);
    if (api.equals("submit")) return submit.apply(task::run);
    if (api.equals("supplyAsync")) return CompletableFuture.supplyAsync(task::run, executor);
    executor.execute(task::run);
    return null;
  }
}
