package player.spring;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import player.Task;

/** The methods' bodies, with no annotation. */
public class PlainService implements Service {
  protected Object run(Task task) {
    task.self = this;
    return task.run();
  }

  @Override
  public void returnsVoid(Task task) {
    run(task);
  }

  @Override
  public Future<Object> returnsFuture(Task task) {
    return asFuture(run(task));
  }

  @Override
  public CompletableFuture<Object> returnsCompletableFuture(Task task) {
    return asFuture(run(task));
  }

  @Override
  @SuppressWarnings({"deprecation", "removal"})
  public Future<Object> returnsAsyncResult(Task task) {
    return new org.springframework.scheduling.annotation.AsyncResult<>(run(task));
  }

  @Override
  public String returnsOther(Task task) {
    return (String) run(task);
  }

  @SuppressWarnings("unchecked")
  private static CompletableFuture<Object> asFuture(Object result) {
    return result instanceof CompletableFuture
        ? (CompletableFuture<Object>) result
        : CompletableFuture.completedFuture(result);
  }
}
