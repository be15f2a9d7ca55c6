package player.resilience;

import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.timelimiter.TimeLimiter;
import io.github.resilience4j.timelimiter.TimeLimiterConfig;
import java.util.concurrent.Callable;
import player.Node;
import player.Task;

/** Resilience4j's decorators, as they run on a thread that may block. */
public final class ResilienceSteps {
  public static void run(Task task, String step, Node arguments) throws Exception {
    Callable<Object> inside = () -> {
      task.runInside(arguments);
      return null;
    };
    switch (step) {
      case "retry" -> retry(arguments).executeCallable(inside);
      case "circuitBreaker" -> task.play.breakers.of(arguments).executeCallable(inside);
      default -> task.value = timeLimiter(arguments)
          .executeFutureSupplier(() -> task.futures.get(arguments.get("future").text()).get(0));
    }
  }

  public static Retry retry(Node arguments) {
    var config = RetryConfig.custom();
    arguments.get("maxAttempts").ifPresent(most -> config.maxAttempts(most.count(0)));
    arguments.get("on").ifPresent(type ->
        config.retryOnException(thrown -> Task.isInstance(thrown, type.text())));
    if (arguments.has("multiplier")) config.intervalFunction(backOff(arguments));
    else arguments.get("waitDuration").ifPresent(wait -> config.waitDuration(wait.duration()));
    return Retry.of("retry", config.build());
  }

  private static IntervalFunction backOff(Node arguments) {
    long first = arguments.get("waitDuration").millis(IntervalFunction.DEFAULT_INITIAL_INTERVAL);
    double multiplier = arguments.get("multiplier").json().getAsDouble();
    long longest = arguments.get("maxWaitDuration").millis(Long.MAX_VALUE);
    return IntervalFunction.ofExponentialBackoff(first, multiplier, longest);
  }

  public static TimeLimiter timeLimiter(Node arguments) {
    var config = TimeLimiterConfig.custom();
    arguments.get("timeout").ifPresent(timeout -> config.timeoutDuration(timeout.duration()));
    arguments.get("cancelRunningFuture").ifPresent(it -> config.cancelRunningFuture(it.isTrue()));
    return TimeLimiter.of(config.build());
  }
}
