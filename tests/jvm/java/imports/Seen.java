package imports;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

/** What a running executor shows of itself, under the names of the model's settings. */
final class Seen {
  private static final Map<Class<?>, String> POLICIES = Map.of(
      ThreadPoolExecutor.AbortPolicy.class, "abort",
      ThreadPoolExecutor.CallerRunsPolicy.class, "caller-runs",
      ThreadPoolExecutor.DiscardPolicy.class, "discard",
      ThreadPoolExecutor.DiscardOldestPolicy.class, "discard-oldest");

  static Map<String, Object> of(Executor executor) throws Exception {
    if (executor instanceof ThreadPoolTaskExecutor springs) return of(springs.getThreadPoolExecutor());
    if (executor instanceof ScheduledExecutorService) return Map.of("kind", "scheduler");
    if (executor instanceof ForkJoinPool pool) return Map.of("kind", "fork-join", "core", pool.getParallelism());
    if (executor instanceof org.apache.tomcat.util.threads.ThreadPoolExecutor pool) {
      return Map.of("kind", "tomcat", "core", pool.getCorePoolSize(), "max", pool.getMaximumPoolSize(),
          "queue", pool.getQueue().remainingCapacity(), "keepAliveNanos", pool.getKeepAliveTime(TimeUnit.NANOSECONDS));
    }
    if (executor.getClass().getName().contains("Delegated")) return of(unwrapped(executor));
    Map<String, Object> seen = new HashMap<>();
    if (executor instanceof ThreadPoolExecutor pool) {
      Class<?> handler = pool.getRejectedExecutionHandler().getClass();
      Class<?> acting = handler.getMethod("rejectedExecution", Runnable.class, ThreadPoolExecutor.class).getDeclaringClass();
      seen.putAll(Map.of("kind", "pool", "core", pool.getCorePoolSize(), "max", pool.getMaximumPoolSize(),
          "queue", pool.getQueue().remainingCapacity(), "keepAliveNanos", pool.getKeepAliveTime(TimeUnit.NANOSECONDS),
          "allowCoreTimeout", pool.allowsCoreThreadTimeOut(), "rejection", POLICIES.getOrDefault(acting, "custom")));
      // Threads that were started in advance have used up the first names.
      if (pool.getLargestPoolSize() == 0) seen.put("firstThread", pool.getThreadFactory().newThread(() -> {}).getName());
      return seen;
    }
    Thread thread = CompletableFuture.supplyAsync(Thread::currentThread, executor).get();
    seen.put("kind", thread.getClass().getName().contains("Virtual") ? "virtual" : "thread-per-task");
    if (!thread.getName().isEmpty()) seen.put("firstThread", thread.getName());
    if (executor instanceof SimpleAsyncTaskExecutor simple && simple.isThrottleActive()) {
      seen.put("max", simple.getConcurrencyLimit());
    }
    return seen;
  }

  /** What `newSingleThreadExecutor` hides. */
  private static Executor unwrapped(Executor executor) throws Exception {
    var inner = Class.forName("java.util.concurrent.Executors$DelegatedExecutorService").getDeclaredField("e");
    inner.setAccessible(true);
    return (Executor) inner.get(executor);
  }
}
