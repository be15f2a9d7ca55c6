package player;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;

/** The steps that shut an executor down or change its settings. */
final class PoolSteps {
  /** Returns false for a step of another kind. */
  static boolean run(Play play, String step, Node arguments) throws Exception {
    Node name = arguments.has("executor") ? arguments.get("executor") : arguments;
    var service = (ExecutorService) play.pools.get(name.text()).executor();
    switch (step) {
      case "shutdown" -> service.shutdown();
      case "shutdownNow" -> service.shutdownNow();
      case "close" -> ((AutoCloseable) service).close();
      case "awaitTermination" ->
          service.awaitTermination(arguments.get("timeout").millis(0), MILLISECONDS);
      default -> {
        return tune((ThreadPoolExecutor) service, step, arguments.get("value"));
      }
    }
    return true;
  }

  private static boolean tune(ThreadPoolExecutor pool, String step, Node value) {
    switch (step) {
      case "purge" -> pool.purge();
      case "prestartCoreThread" -> pool.prestartCoreThread();
      case "prestartAllCoreThreads" -> pool.prestartAllCoreThreads();
      case "setCorePoolSize" -> pool.setCorePoolSize(value.count(0));
      case "setMaximumPoolSize" -> pool.setMaximumPoolSize(value.count(0));
      case "setKeepAliveTime" -> pool.setKeepAliveTime(value.millis(0), MILLISECONDS);
      case "allowCoreThreadTimeOut" -> pool.allowCoreThreadTimeOut(value.isTrue());
      case "setRejectedExecutionHandler" ->
          pool.setRejectedExecutionHandler(JdkPools.policy(value.text()));
      default -> {
        return false;
      }
    }
    return true;
  }
}
