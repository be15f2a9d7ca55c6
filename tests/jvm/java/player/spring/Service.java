package player.spring;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import player.Task;

/** A bean with one method for each return type. Each runs the task that it is given. */
public interface Service {
  void returnsVoid(Task task) throws Exception;

  Future<Object> returnsFuture(Task task) throws Exception;

  CompletableFuture<Object> returnsCompletableFuture(Task task) throws Exception;

  Future<Object> returnsAsyncResult(Task task) throws Exception;

  String returnsOther(Task task) throws Exception;
}
