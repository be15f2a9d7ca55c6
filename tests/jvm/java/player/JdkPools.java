package player;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;

/** Builds the executors of {@code java.util.concurrent} from a scenario's settings. */
public final class JdkPools {
  static Pool create(String name, Node settings, Play play) {
    var threads = new Threads(name, settings, play);
    Census census = threads.census;
    String kind = settings.get("kind").text();

    ExecutorService service = switch (kind) {
      case "pool" -> threadPool(settings, threads);
      case "fork-join" -> forkJoin(settings, play.scenario, threads::nextName);
      default -> {
        play.threadsPerTask.put(name, threads);
        yield threadPerTask(threads);
      }
    };
    return new Pool(service, service::submit, () -> {
      if (!kind.equals("pool")) return census.counts();
      // The single-thread executor hides its pool, which may replace a thread but never has two.
      return census.counts(service instanceof ThreadPoolExecutor pool
          ? pool.getLargestPoolSize()
          : Math.min(1, census.counts().threadsCreated()));
    });
  }

  public static RejectedExecutionHandler policy(String name) {
    return switch (name) {
      case "abort" -> new ThreadPoolExecutor.AbortPolicy();
      case "caller-runs" -> new ThreadPoolExecutor.CallerRunsPolicy();
      case "discard" -> new ThreadPoolExecutor.DiscardPolicy();
      case "discard-oldest" -> new ThreadPoolExecutor.DiscardOldestPolicy();
      default -> (task, pool) -> {
        throw new IllegalArgumentException("The queue is full");
      };
    };
  }

  private static ExecutorService threadPool(Node settings, ThreadFactory threads) {
    int core = settings.get("core").count(0);
    return switch (settings.get("preset").text("none")) {
      case "fixed" -> Executors.newFixedThreadPool(core, threads);
      case "single" -> Executors.newSingleThreadExecutor(threads);
      case "cached" -> Executors.newCachedThreadPool(threads);
      case "scheduled" -> Executors.newScheduledThreadPool(core, threads);
      default -> {
        var pool = new ThreadPoolExecutor(core, settings.get("max").count(core),
            settings.get("keepAlive").millis(60_000), MILLISECONDS, queue(settings), threads,
            policy(settings.get("rejection").text("abort")));
        pool.allowCoreThreadTimeOut(settings.get("allowCoreTimeout").isTrue());
        if (settings.get("prestart").isTrue()) pool.prestartAllCoreThreads();
        yield pool;
      }
    };
  }

  private static BlockingQueue<Runnable> queue(Node settings) {
    int capacity = settings.get("queue").count(Integer.MAX_VALUE);
    if (capacity == 0) return new SynchronousQueue<>(settings.get("fair").isTrue());
    boolean isArray = settings.get("queueType").text("linked").equals("array");
    return isArray ? new ArrayBlockingQueue<>(capacity) : new LinkedBlockingQueue<>(capacity);
  }

  private static ForkJoinPool forkJoin(Node settings, Node scenario, Supplier<String> nextName) {
    int byDefault = Math.max(1, scenario.get("cpus").count(4) - 1);
    return new ForkJoinPool(settings.get("parallelism").count(byDefault), pool -> {
      var thread = ForkJoinPool.defaultForkJoinWorkerThreadFactory.newThread(pool);
      thread.setName(nextName.get());
      return thread;
    }, null, false);
  }

  /** Its parallelism follows from the JVM's processors. No play lasts until a worker retires. */
  static Pool commonPool() {
    ForkJoinPool pool = ForkJoinPool.commonPool();
    return new Pool(pool, pool::submit, () -> {
      // The threads that JDK 17 and 21 start in its place belong to no pool, and go uncounted.
      int size = pool.getPoolSize();
      return size == 0 ? null : new Pool.Counts(size, size);
    });
  }

  /** By reflection, because the player also runs on JDK 17, which lacks it. */
  private static ExecutorService threadPerTask(ThreadFactory threads) {
    try {
      var factory = Executors.class.getMethod("newThreadPerTaskExecutor", ThreadFactory.class);
      return (ExecutorService) factory.invoke(null, threads);
    } catch (ReflectiveOperationException missing) {
      throw Main.abort(missing);
    }
  }
}
