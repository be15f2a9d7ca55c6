package player.spring;

import org.springframework.scheduling.annotation.Async;
import player.Task;

/** Returns the type that Spring 7 removed. */
@SuppressWarnings({"deprecation", "removal"})
public class Listenable {
  @Async
  public org.springframework.util.concurrent.ListenableFuture<Object> returnsListenableFuture(
      Task task) {
    return new org.springframework.scheduling.annotation.AsyncResult<>(task.run());
  }
}
