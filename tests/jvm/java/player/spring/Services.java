package player.spring;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.springframework.beans.BeanUtils;
import org.springframework.data.annotation.Id;
import org.springframework.data.keyvalue.core.KeyValueTemplate;
import org.springframework.data.keyvalue.repository.support.KeyValueRepositoryFactory;
import org.springframework.data.map.MapKeyValueAdapter;
import org.springframework.data.repository.Repository;
import org.springframework.data.repository.core.support.RepositoryComposition.RepositoryFragments;
import org.springframework.scheduling.annotation.Async;
import org.springframework.util.ClassUtils;
import player.Node;
import player.Task;

/** The same service, with {@code @Async} in each place where it can stand. */
public final class Services {
  static Object create(Node method) {
    if (method.get("returns").text("void").equals("ListenableFuture")) {
      // Compiled for Spring 6 alone.
      return BeanUtils.instantiateClass(
          ClassUtils.resolveClassName("player.spring.Listenable", null));
    }
    if (method.has("executor")) return new OnMailExecutor();
    return switch (method.get("async").text("method")) {
      case "method" -> new OnMethod();
      case "class" -> new OnClass();
      case "interface" -> new OnInterface();
      case "repository" ->
          new KeyValueRepositoryFactory(new KeyValueTemplate(new MapKeyValueAdapter()))
              .getRepository(Things.class, RepositoryFragments.just(new PlainService()));
      default -> new PlainService();
    };
  }

  public static class OnMethod extends PlainService {
    @Async @Override
    public void returnsVoid(Task task) {
      super.returnsVoid(task);
    }

    @Async @Override
    public Future<Object> returnsFuture(Task task) {
      return super.returnsFuture(task);
    }

    @Async @Override
    public CompletableFuture<Object> returnsCompletableFuture(Task task) {
      return super.returnsCompletableFuture(task);
    }

    @Async @Override
    public Future<Object> returnsAsyncResult(Task task) {
      return super.returnsAsyncResult(task);
    }

    @Async @Override
    public String returnsOther(Task task) {
      return super.returnsOther(task);
    }
  }

  /** An annotation's value is a constant, so scenarios know only this one name. */
  public static class OnMailExecutor extends PlainService {
    @Async("mail") @Override
    public void returnsVoid(Task task) {
      super.returnsVoid(task);
    }

    @Async("mail") @Override
    public CompletableFuture<Object> returnsCompletableFuture(Task task) {
      return super.returnsCompletableFuture(task);
    }
  }

  @Async
  public static class OnClass extends PlainService {}

  @Async
  public interface AsyncService extends Service {}

  public static class OnInterface extends PlainService implements AsyncService {}

  public record Thing(@Id String name) {}

  /** Spring Data implements it, and passes these methods on to a fragment. */
  public interface Things extends Repository<Thing, String>, Service {
    @Async @Override
    Future<Object> returnsFuture(Task task) throws Exception;

    @Async @Override
    CompletableFuture<Object> returnsCompletableFuture(Task task) throws Exception;
  }
}
