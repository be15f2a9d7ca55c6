package facts;

import static facts.Checks.expect;
import static facts.Checks.thrownBy;
import static facts.Contexts.asyncBoot;
import static facts.Contexts.boot;
import static facts.Contexts.bootWithVariable;
import static facts.Contexts.pool;
import static facts.Contexts.run;
import static facts.Contexts.settings;
import static java.lang.Integer.MAX_VALUE;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.springframework.boot.task.ThreadPoolTaskExecutorBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Boot's own executor: its defaults, its keys, and when it backs off. */
final class BootFacts {
  private static final String POOL = "spring.task.execution.pool.";
  private static final String BOOTS = "applicationTaskExecutor";
  private static final String NO_KEEP_ALIVE =
      "IllegalArgumentException: Core threads must have nonzero keep alive times";

  static class OwnExecutor {
    @Bean
    Executor own() {
      return Executors.newFixedThreadPool(1);
    }
  }

  static class OwnPools {
    @Bean
    ThreadPoolTaskExecutor built(ThreadPoolTaskExecutorBuilder builder) {
      return builder.build();
    }

    @Bean
    ThreadPoolTaskExecutor byHand() {
      return new ThreadPoolTaskExecutor();
    }
  }

  static void check() {
    checkBackingOff();
    checkKeys();
    checkVirtualThreads();
  }

  private static void checkBackingOff() {
    expect("Boot's defaults", List.of(8, MAX_VALUE, MAX_VALUE, 60, true, "task-"),
        () -> run(boot(),
            context -> settings(context.getBean(BOOTS, ThreadPoolTaskExecutor.class))));
    expect("It is no longer called taskExecutor; an AsyncConfigurer points to it",
        List.of(false, 1, "task-1"),
        () -> run(asyncBoot(), context -> List.of(context.containsBean("taskExecutor"),
            context.getBeanNamesForType(AsyncConfigurer.class).length,
            Contexts.asyncThread(context))));
    expect("@EnableAsync is still needed", "main", () -> run(boot(), Contexts::asyncThread));
    expect("Any Executor bean switches it off", List.of(false, "SimpleAsyncTaskExecutor-1"),
        () -> run(asyncBoot().sources(OwnExecutor.class),
            context -> List.of(context.containsBean(BOOTS), Contexts.asyncThread(context))));
    expect("mode=force keeps it", "task-1", () -> run(
        asyncBoot("spring.task.execution.mode=force").sources(OwnExecutor.class),
        Contexts::asyncThread));
    expect("The keys then reach only pools from Boot's builder",
        List.of(List.of(3, MAX_VALUE, MAX_VALUE, 60, true, "task-"),
            List.of(1, MAX_VALUE, MAX_VALUE, 60, false, "byHand-")),
        () -> run(boot(POOL + "core-size=3").sources(OwnPools.class), context -> List.of(
            settings(context.getBean("built", ThreadPoolTaskExecutor.class)),
            settings(context.getBean("byHand", ThreadPoolTaskExecutor.class)))));
  }

  private static void checkKeys() {
    expect("Every key of the pool", List.of(2, 4, 6, 120, false, "io-"), () -> run(
        boot(POOL + "core-size=2", POOL + "max-size=4", POOL + "queue-capacity=6",
            POOL + "keep-alive=120s", POOL + "allow-core-thread-timeout=false",
            "spring.task.execution.thread-name-prefix=io-"),
        context -> settings(pool(context))));
    Contexts.Look core = context -> pool(context).getCorePoolSize();
    for (String key : List.of("coreSize", "core_size")) {
      expect(key + " is core-size", 3, () -> run(boot(POOL + key + "=3"), core));
    }
    for (String ending : List.of("CORESIZE", "CORE_SIZE")) {
      String variable = "SPRING_TASK_EXECUTION_POOL_" + ending;
      expect(variable + " is core-size", 3, () -> run(bootWithVariable(variable, "3"), core));
    }

    expectKeepAlive("1500", 1);
    expectKeepAlive("2M", 120);
    expectKeepAlive("PT2M", 120);
    expectKeepAlive("1.5s", "IllegalArgumentException: '1.5s' is not a valid duration");
    expectKeepAlive("1h30m", "IllegalArgumentException: '1h30m' is not a valid duration");
    expect("keep-alive=120 stops the start, with no web server and no @Async", NO_KEEP_ALIVE,
        () -> run(boot(POOL + "keep-alive=120"), context -> "started"));
    expect("Without core time-out it starts, with a keep-alive of 0", 0, () -> run(
        boot(POOL + "keep-alive=120", POOL + "allow-core-thread-timeout=false"),
        context -> pool(context).getKeepAliveSeconds()));
    expect("max-size below 8 stops the start", "BeanCreationException",
        () -> thrownBy(() -> boot(POOL + "max-size=4").run().close()));
  }

  private static void expectKeepAlive(String value, Object seconds) {
    expect("keep-alive=" + value, seconds,
        () -> run(boot(POOL + "keep-alive=" + value),
            context -> pool(context).getKeepAliveSeconds()));
  }

  private static void checkVirtualThreads() {
    String enabled = "spring.threads.virtual.enabled=true";
    if (Runtime.version().feature() < 21) {
      expect("Before JDK 21 the switch is ignored", 8,
          () -> run(boot(enabled), context -> pool(context).getCorePoolSize()));
      return;
    }
    String simple = "spring.task.execution.simple.";
    expect("Virtual threads: the pool's keys give way to the simple ones", List.of(true, 1),
        () -> run(asyncBoot(enabled, POOL + "keep-alive=120", simple + "concurrency-limit=1"),
            context -> List.of(
                context.getBean(Contexts.Probe.class).thread().join()
                    .toString().startsWith("Virtual"),
                context.getBean(BOOTS, SimpleAsyncTaskExecutor.class).getConcurrencyLimit())));
    expect("Virtual threads: rejecting at the limit", "TaskRejectedException", () -> run(
        boot(enabled, simple + "concurrency-limit=1",
            simple + "reject-tasks-when-limit-reached=true"),
        context -> {
          var executor = context.getBean(BOOTS, SimpleAsyncTaskExecutor.class);
          return executor.submit(() -> thrownBy(() -> executor.execute(() -> {}))).get();
        }));
    expect("Virtual threads: your own beans do not change", "task-", () -> run(
        boot(enabled).sources(OwnPools.class),
        context -> context.getBean("built", ThreadPoolTaskExecutor.class).getThreadNamePrefix()));
  }
}
