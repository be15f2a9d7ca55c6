package facts;

import static facts.Checks.expect;
import static facts.Checks.logged;
import static facts.Checks.thrownBy;
import static facts.Contexts.asyncBoot;
import static facts.Contexts.run;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.data.annotation.Id;
import org.springframework.data.map.repository.config.EnableMapRepositories;
import org.springframework.data.repository.CrudRepository;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.AsyncConfigurer;

/** What the scenarios cannot show of {@code @Async}: log lines, visibility and query methods. */
final class AsyncFacts {
  public static class Methods {
    @Async
    public void fail() {
      throw new IllegalStateException();
    }

    @Async
    protected CompletableFuture<String> whenProtected() {
      return threadName();
    }

    @Async
    CompletableFuture<String> whenPackagePrivate() {
      return threadName();
    }

    @Async
    public final CompletableFuture<String> whenFinal() {
      return threadName();
    }

    @Async
    private CompletableFuture<String> whenPrivate() {
      return threadName();
    }

    @Async
    @SuppressWarnings({"deprecation", "removal"})
    public Future<String> obsolete() {
      return new org.springframework.scheduling.annotation.AsyncResult<>("done");
    }

    private static CompletableFuture<String> threadName() {
      return CompletableFuture.completedFuture(Thread.currentThread().getName());
    }
  }

  record User(@Id String name) {}

  interface Users extends CrudRepository<User, String> {
    @Async
    CompletableFuture<User> findByName(String name);
  }

  @EnableMapRepositories(considerNestedRepositories = true)
  static class Repositories {}

  static class TwoConfigurers {
    @Bean
    AsyncConfigurer first() {
      return new AsyncConfigurer() {};
    }

    @Bean
    AsyncConfigurer second() {
      return new AsyncConfigurer() {};
    }
  }

  static void check() {
    expect("A proxy intercepts protected and package-private methods, but no final or private one",
        List.of("task-1", "task-2", "main", "main"),
        () -> run(asyncBoot().sources(Methods.class), context -> {
          Methods bean = context.getBean(Methods.class);
          return List.of(bean.whenProtected().join(), bean.whenPackagePrivate().join(),
              bean.whenFinal().join(), bean.whenPrivate().join());
        }));
    expect("The caller never sees an AsyncResult", "FutureTask",
        () -> run(asyncBoot().sources(Methods.class),
            context -> context.getBean(Methods.class).obsolete().getClass().getSimpleName()));
    expect("A void method's exception is logged as an error",
        "SEVERE Unexpected exception occurred invoking async method: "
            + "public void facts.AsyncFacts$Methods.fail()",
        () -> run(asyncBoot().sources(Methods.class), context -> {
          context.getBean(Methods.class).fail();
          var pool = Contexts.pool(context).getThreadPoolExecutor();
          pool.shutdown();
          pool.awaitTermination(1, TimeUnit.MINUTES);
          return logged("Unexpected exception");
        }));
    expect("The fallback executor is announced only at the level INFO",
        "INFO No task executor bean found for async processing: no bean of type TaskExecutor and "
            + "no bean named 'taskExecutor' either",
        () -> {
          try (var context = plain()) {
            Contexts.asyncThread(context);
            return logged("No task executor");
          }
        });
    expect("Two AsyncConfigurers fail the first call", "IllegalStateException", () -> {
      try (var context = plain(TwoConfigurers.class)) {
        return thrownBy(() -> Contexts.asyncThread(context));
      }
    });
    expect("A repository's query method runs on the executor", List.of("Ada", 1),
        () -> run(asyncBoot().sources(Repositories.class), context -> {
          Users users = context.getBean(Users.class);
          users.save(new User("Ada"));
          String found = users.findByName("Ada").join().name();
          return List.of(found, Contexts.pool(context).getPoolSize());
        }));
  }

  private static AnnotationConfigApplicationContext plain(Class<?>... more) {
    var context = new AnnotationConfigApplicationContext();
    context.register(Contexts.AsyncEnabled.class, Contexts.Probe.class);
    for (Class<?> type : more) context.register(type);
    context.refresh();
    return context;
  }
}
