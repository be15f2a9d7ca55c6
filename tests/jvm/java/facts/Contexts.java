package facts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** Whole Boot applications, with all of their auto-configuration, and ways to look into one. */
final class Contexts {
  @EnableAutoConfiguration
  static class Application {}

  @EnableAsync
  static class AsyncEnabled {}

  public static class Probe {
    @Async
    public CompletableFuture<Thread> thread() {
      return CompletableFuture.completedFuture(Thread.currentThread());
    }
  }

  interface Look {
    Object at(ConfigurableApplicationContext context) throws Exception;
  }

  static SpringApplicationBuilder boot(String... properties) {
    return new SpringApplicationBuilder(Application.class, Probe.class)
        .web(WebApplicationType.NONE)
        .bannerMode(Banner.Mode.OFF)
        .properties(properties);
  }

  static SpringApplicationBuilder asyncBoot(String... properties) {
    return boot(properties).sources(AsyncEnabled.class);
  }

  /** A process cannot set its own variables, so this stands where Boot reads them. */
  static SpringApplicationBuilder bootWithVariable(String name, String value) {
    var environment = new StandardEnvironment();
    String source = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
    var variables = new SystemEnvironmentPropertySource(source, new HashMap<>(Map.of(name, value)));
    environment.getPropertySources().replace(source, variables);
    return boot().environment(environment);
  }

  static Object run(SpringApplicationBuilder application, Look look) throws Exception {
    try (var context = application.run()) {
      return look.at(context);
    }
  }

  static String asyncThread(ConfigurableApplicationContext context) {
    return context.getBean(Probe.class).thread().join().getName();
  }

  static ThreadPoolTaskExecutor pool(ConfigurableApplicationContext context) {
    return context.getBean(ThreadPoolTaskExecutor.class);
  }

  /** Core, max, queue capacity, keep-alive in seconds, core time-out and prefix. */
  static List<Object> settings(ThreadPoolTaskExecutor pool) {
    return List.of(pool.getCorePoolSize(), pool.getMaxPoolSize(), pool.getQueueCapacity(),
        pool.getKeepAliveSeconds(), pool.getThreadPoolExecutor().allowsCoreThreadTimeOut(),
        pool.getThreadNamePrefix());
  }
}
