package player.spring;

import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.springframework.aop.support.AopUtils;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.Banner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.context.LifecycleAutoConfiguration;
import org.springframework.boot.autoconfigure.task.TaskExecutionAutoConfiguration;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;
import player.Node;
import player.Play;
import player.Task;

/** A scenario's Spring context: a Boot application, or a plain context. */
public final class Application {
  @EnableAsync
  static class AsyncEnabled {}

  /** Only the auto-configurations that touch executors, since hundreds of these start. */
  @ImportAutoConfiguration({TaskExecutionAutoConfiguration.class, LifecycleAutoConfiguration.class})
  static class Boot {}

  private final Play play;
  private final Node spring;
  private final Map<String, Object> proxies = new HashMap<>();
  private final CompletableFuture<Void> ready = new CompletableFuture<>();
  private volatile GenericApplicationContext context;

  public Application(Play play) {
    this.play = play;
    spring = play.scenario.get("spring");
  }

  /** Returns once the context is up. The thread that started it then runs {@code main}. */
  public void launch(Runnable main) {
    Runnable onceStarted = () -> {
      SpringPools.collect(context, play);
      for (String method : spring.get("methods").entries().keySet()) {
        proxies.put(method, context.getBean(method));
      }
      ready.complete(null);
      if (main != null) main.run();
    };
    var thread = new Thread(() -> {
      try {
        if (spring.get("boot").isTrue()) startBoot(onceStarted);
        else startPlain(onceStarted);
      } catch (Throwable thrown) {
        ready.completeExceptionally(thrown);
      }
    }, "main");
    thread.start();
    ready.join();
  }

  private void startBoot(Runnable runner) {
    var application = new SpringApplication(Boot.class);
    application.setWebApplicationType(WebApplicationType.NONE);
    application.setBannerMode(Banner.Mode.OFF);
    application.setLogStartupInfo(false);
    if (spring.has("shutdownHook")) {
      application.setRegisterShutdownHook(spring.get("shutdownHook").isTrue());
    }
    if (spring.get("virtualThreads").isTrue()) {
      application.setDefaultProperties(Map.of("spring.threads.virtual.enabled", "true"));
    }
    application.addInitializers((GenericApplicationContext created) -> {
      registerBeans(created);
      created.registerBean(ApplicationRunner.class, () -> arguments -> runner.run());
    });
    application.run();
  }

  private void startPlain(Runnable main) {
    registerBeans(new AnnotationConfigApplicationContext());
    if (spring.get("shutdownHook").isTrue()) context.registerShutdownHook();
    context.refresh();
    main.run();
  }

  private void registerBeans(GenericApplicationContext created) {
    context = created;
    if (!spring.has("enableAsync") || spring.get("enableAsync").isTrue()) {
      context.registerBean(AsyncEnabled.class);
    }
    SpringPools.register(context, play);
    if (spring.has("asyncExecutor")) {
      context.registerBean(AsyncConfigurer.class, () -> new AsyncConfigurer() {
        @Override
        public Executor getAsyncExecutor() {
          return context.getBean(spring.get("asyncExecutor").text(), Executor.class);
        }
      });
    }
    spring.get("methods").entries().forEach((name, method) ->
        context.registerBean(name, Object.class, () -> Services.create(method)));
  }

  /** Calls through the bean's proxy, unless the caller is a method of the same bean. */
  @SuppressWarnings("unchecked")
  public Future<Object> call(Task caller, Task callee) throws ReflectiveOperationException {
    boolean isOwn = caller.self != null && beanOf(caller).equals(beanOf(callee));
    Object receiver = isOwn ? caller.self : proxies.get(callee.name);
    callee.isBehindProxy = AopUtils.isAopProxy(receiver);
    String returns = spring.get("methods").get(callee.name).get("returns").text("void");
    String method = "returns" + Character.toUpperCase(returns.charAt(0)) + returns.substring(1);
    try {
      Object result = receiver.getClass().getMethod(method, Task.class).invoke(receiver, callee);
      return result instanceof Future ? (Future<Object>) result : null;
    } catch (InvocationTargetException wrapper) {
      throw Task.<RuntimeException>unchecked(wrapper.getCause());
    }
  }

  private String beanOf(Task task) {
    return spring.get("methods").get(task.name).get("bean").text(task.name);
  }

  public void close() {
    context.close();
  }
}
