package player;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A real executor of any kind. Spring's and the JDK's share no interface that has {@code submit}.
 *
 * @param counts gives null if the executor keeps its thread counts to itself
 */
public record Pool(
    Executor executor, Function<Callable<Object>, Future<Object>> submit, Supplier<Counts> counts) {

  public record Counts(int largestPoolSize, int threadsCreated) {}

  /** Returns null for {@code execute}, which gives no future. */
  Future<Object> accept(Task task, String api) {
    if (api.equals("submit")) return submit.apply(task::run);
    if (api.equals("supplyAsync")) return CompletableFuture.supplyAsync(task::run, executor);
    executor.execute(task::run);
    return null;
  }
}
