package player.spring;

import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import org.springframework.beans.factory.config.BeanDefinitionCustomizer;
import org.springframework.beans.factory.support.AbstractBeanDefinition;
import org.springframework.boot.task.ThreadPoolTaskExecutorBuilder;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import player.Census;
import player.JdkPools;
import player.Node;
import player.Play;
import player.Pool;

/** Makes beans of a scenario's executors. What a scenario leaves out keeps Spring's default. */
final class SpringPools {
  static void register(GenericApplicationContext context, Play play) {
    play.scenario.get("executors").entries().forEach((name, settings) -> {
      BeanDefinitionCustomizer likeBeanMethod = definition -> {
        definition.setPrimary(settings.get("primary").isTrue());
        definition.setDestroyMethodName(AbstractBeanDefinition.INFER_METHOD);
      };
      if (settings.get("bean").isTrue()) {
        context.registerBean(name, Executor.class, play.pools.get(name)::executor, likeBeanMethod);
      } else if (settings.has("spring") && settings.get("kind").text().equals("pool")) {
        context.registerBean(name, ThreadPoolTaskExecutor.class,
            () -> threadPool(context, settings, play), likeBeanMethod);
      } else if (settings.has("spring")) {
        context.registerBean(name, Simple.class, () -> new Simple(name, settings), likeBeanMethod);
      }
    });
  }

  /** Hands the play each of Spring's executors, Boot's own included. */
  static void collect(GenericApplicationContext context, Play play) {
    context.getBeansOfType(ThreadPoolTaskExecutor.class).forEach((name, executor) -> {
      var census = new Census();
      ThreadPoolExecutor pool = executor.getThreadPoolExecutor();
      ThreadFactory springs = pool.getThreadFactory();
      pool.setThreadFactory(work -> {
        census.born();
        return springs.newThread(play.promptly(work));
      });
      play.pools.put(name,
          new Pool(executor, executor::submit, () -> census.counts(pool.getLargestPoolSize())));
    });
    context.getBeansOfType(Simple.class).forEach((name, executor) ->
        play.pools.put(name, new Pool(executor, executor::submit, executor.census::counts)));
  }

  private static ThreadPoolTaskExecutor threadPool(
      GenericApplicationContext context, Node settings, Play play) {
    var pool = settings.get("spring").text().equals("boot")
        ? context.getBean(ThreadPoolTaskExecutorBuilder.class).build()
        : new ThreadPoolTaskExecutor();
    settings.entries().forEach((key, value) -> {
      switch (key) {
        case "core" -> pool.setCorePoolSize(value.count(0));
        case "max" -> pool.setMaxPoolSize(value.count(0));
        case "queue" -> pool.setQueueCapacity(value.count(0));
        case "keepAlive" -> pool.setKeepAliveSeconds((int) (value.millis(0) / 1000));
        case "allowCoreTimeout" -> pool.setAllowCoreThreadTimeOut(value.isTrue());
        case "threadPrefix" -> pool.setThreadNamePrefix(value.text());
        case "rejection" -> pool.setRejectedExecutionHandler(JdkPools.policy(value.text()));
        case "decorator" -> pool.setTaskDecorator(play.state.decorator(value.text()));
        case "awaitTermination" -> pool.setAwaitTerminationMillis(value.millis(0));
        case "strictEarlyShutdown" -> pool.setStrictEarlyShutdown(value.isTrue());
        case "acceptTasksAfterContextClose" -> pool.setAcceptTasksAfterContextClose(value.isTrue());
        case "waitForTasksToCompleteOnShutdown" ->
            pool.setWaitForTasksToCompleteOnShutdown(value.isTrue());
        default -> {}
      }
    });
    return pool;
  }

  /** A {@code SimpleAsyncTaskExecutor} that counts its threads. */
  @SuppressWarnings("serial")
  static final class Simple extends SimpleAsyncTaskExecutor {
    final transient Census census = new Census();

    Simple(String name, Node settings) {
      super(settings.get("threadPrefix").text(name + "-"));
      setConcurrencyLimit(settings.get("concurrencyLimit").count(UNBOUNDED_CONCURRENCY));
      setRejectTasksWhenLimitReached(settings.get("rejectWhenLimitReached").isTrue());
      setTaskDecorator(census::untilDeath);
    }

    @Override
    protected void doExecute(Runnable task) {
      census.born();
      super.doExecute(task);
    }
  }
}
