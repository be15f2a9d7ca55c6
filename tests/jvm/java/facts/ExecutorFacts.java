package facts;

import static facts.Checks.IS_BOOT_4;
import static facts.Checks.expect;
import static facts.Contexts.boot;
import static facts.Contexts.pool;
import static facts.Contexts.run;
import static facts.Contexts.settings;
import static java.lang.Integer.MAX_VALUE;

import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.DirectFieldAccessor;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.util.ClassUtils;

/** Spring's two executors, and the classes that are gone. */
final class ExecutorFacts {
  static void check() {
    expect("A plain pool's defaults", List.of(1, MAX_VALUE, MAX_VALUE, 60, false, "mail-"), () -> {
      try (var context = plainContext(new ThreadPoolTaskExecutor())) {
        return settings(pool(context));
      }
    });
    expect("Outside a context it is named after its class", "ThreadPoolTaskExecutor-",
        () -> initialized().getThreadNamePrefix());
    var quietDefaults = List.of("AbortPolicy", 0, false, 0L, false);
    expect("A plain pool aborts, prestarts nothing and waits for nothing", quietDefaults,
        () -> manners(initialized()));
    expect("So does Boot's", quietDefaults, () -> run(boot(), context -> manners(pool(context))));
    expect("Boot's keys for closing", List.of("AbortPolicy", 0, true, 5000L, true), () -> run(
        boot("spring.task.execution.shutdown.await-termination=true",
            "spring.task.execution.shutdown.await-termination-period=5s",
            "spring.task.execution.pool.shutdown.accept-tasks-after-context-close=true"),
        context -> manners(pool(context))));

    expect("Core, max and keep-alive change live, and capacity does not",
        List.of(3, 5, 7L, MAX_VALUE), () -> {
          var executor = initialized();
          executor.setCorePoolSize(3);
          executor.setMaxPoolSize(5);
          executor.setKeepAliveSeconds(7);
          executor.setQueueCapacity(9);
          ThreadPoolExecutor pool = executor.getThreadPoolExecutor();
          return List.of(pool.getCorePoolSize(), pool.getMaximumPoolSize(),
              pool.getKeepAliveTime(TimeUnit.SECONDS), pool.getQueue().remainingCapacity());
        });
    expect("The container abandons a pool initialized by hand", List.of(false, false), () -> {
      var executor = initialized();
      ThreadPoolExecutor first = executor.getThreadPoolExecutor();
      plainContext(executor).close();
      return List.of(first == executor.getThreadPoolExecutor(), first.isShutdown());
    });

    expect("A concurrency limit of 0 refuses every task",
        IS_BOOT_4 ? "TaskRejectedException" : "IllegalStateException", () -> {
          var executor = new SimpleAsyncTaskExecutor();
          executor.setConcurrencyLimit(0);
          return Checks.thrownBy(() -> executor.execute(() -> {}));
        });

    expect("AsyncResult is deprecated, and still there", true, () ->
        Class.forName("org.springframework.scheduling.annotation.AsyncResult")
            .isAnnotationPresent(Deprecated.class));
    expect("ListenableFuture is gone from Spring 7", !IS_BOOT_4,
        () -> ClassUtils.isPresent("org.springframework.util.concurrent.ListenableFuture", null));
    expect("TaskExecutorBuilder is gone", false,
        () -> ClassUtils.isPresent("org.springframework.boot.task.TaskExecutorBuilder", null));
  }

  private static ThreadPoolTaskExecutor initialized() {
    var executor = new ThreadPoolTaskExecutor();
    executor.initialize();
    return executor;
  }

  private static AnnotationConfigApplicationContext plainContext(ThreadPoolTaskExecutor executor) {
    var context = new AnnotationConfigApplicationContext();
    context.registerBean("mail", ThreadPoolTaskExecutor.class, () -> executor);
    context.refresh();
    return context;
  }

  private static List<Object> manners(ThreadPoolTaskExecutor executor) {
    var fields = new DirectFieldAccessor(executor);
    return List.of(
        executor.getThreadPoolExecutor().getRejectedExecutionHandler().getClass().getSimpleName(),
        executor.getPoolSize(),
        fields.getPropertyValue("waitForTasksToCompleteOnShutdown"),
        fields.getPropertyValue("awaitTerminationMillis"),
        fields.getPropertyValue("acceptTasksAfterContextClose"));
  }
}
