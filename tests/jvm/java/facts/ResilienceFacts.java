package facts;

import static facts.Checks.expect;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.timelimiter.TimeLimiter;
import io.github.resilience4j.timelimiter.TimeLimiterConfig;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import player.sharing.StubDatabase;

/** The defaults of HikariCP and Resilience4j, and what their exceptions say. */
final class ResilienceFacts {
  static void check() {
    checkHikari();
    var breaker = CircuitBreakerConfig.ofDefaults();
    expect("A breaker's defaults", List.of(100, 100, 50f, 100f, 60L, 60_000L, 10), () -> List.of(
        breaker.getSlidingWindowSize(), breaker.getMinimumNumberOfCalls(),
        breaker.getFailureRateThreshold(), breaker.getSlowCallRateThreshold(),
        breaker.getSlowCallDurationThreshold().toSeconds(),
        breaker.getWaitIntervalFunctionInOpenState().apply(1),
        breaker.getPermittedNumberOfCallsInHalfOpenState()));
    expect("An open breaker", "CallNotPermittedException: CircuitBreaker 'backend' is OPEN and "
        + "does not permit further calls", () -> {
          var open = CircuitBreaker.ofDefaults("backend");
          open.transitionToOpenState();
          return open.executeSupplier(() -> "called");
        });

    var retry = RetryConfig.ofDefaults();
    expect("A retry's defaults", List.of(3, 500L),
        () -> List.of(retry.getMaxAttempts(), retry.getIntervalBiFunction().apply(1, null)));
    expect("Jitter reaches as far either way, and is capped afterwards", List.of(100L, 250L), () -> {
      var wait = IntervalFunction.ofExponentialRandomBackoff(100, 2, 0.5, 250);
      var drawn = LongStream.range(0, 100_000).map(draw -> wait.apply(2)).summaryStatistics();
      return List.of(drawn.getMin(), drawn.getMax());
    });

    var limiter = TimeLimiterConfig.ofDefaults();
    expect("A time limiter's defaults", List.of(1000L, true),
        () -> List.of(limiter.getTimeoutDuration().toMillis(), limiter.shouldCancelRunningFuture()));
    expect("Its timeout", "TimeoutException: TimeLimiter 'default' recorded a timeout exception.",
        () -> TimeLimiter.of("default", TimeLimiterConfig.custom()
            .timeoutDuration(Duration.ofMillis(1)).build())
            .executeFutureSupplier(CompletableFuture::new));

    var bulkhead = BulkheadConfig.ofDefaults();
    expect("A bulkhead's defaults", List.of(25, Duration.ZERO, true), () -> List.of(
        bulkhead.getMaxConcurrentCalls(), bulkhead.getMaxWaitDuration(),
        bulkhead.isFairCallHandlingEnabled()));
    expect("A full bulkhead",
        "BulkheadFullException: Bulkhead 'gate' is full and does not permit further calls",
        () -> Bulkhead.of("gate", BulkheadConfig.custom().maxConcurrentCalls(0).build())
            .executeSupplier(() -> "called"));
  }

  private static void checkHikari() {
    expect("HikariCP's defaults", List.of(10, 10, 30_000L), () -> {
      try (var pool = StubDatabase.pool(new HikariConfig())) {
        return List.of(pool.getMaximumPoolSize(), pool.getMinimumIdle(), pool.getConnectionTimeout());
      }
    });
    expect("Its timeout", "java.sql.SQLTransientConnectionException: db - Connection is not "
        + "available, request timed out after Nms (total=1, active=1, idle=0, waiting=0)",
        () -> refusal(exhaustedPool()).replaceAll("\\d+ms", "Nms"));
    expect("An interrupt in its wait",
        "java.sql.SQLException: db - Interrupted during connection acquisition true", () -> {
          HikariDataSource pool = exhaustedPool();
          Thread.currentThread().interrupt();
          return refusal(pool) + " " + Thread.interrupted();
        });
    expect("A closed pool",
        "java.sql.SQLException: HikariDataSource HikariDataSource (db) has been closed.", () -> {
          HikariDataSource pool = exhaustedPool();
          pool.close();
          return refusal(pool);
        });
  }

  private static HikariDataSource exhaustedPool() throws Exception {
    var config = new HikariConfig();
    config.setPoolName("db");
    config.setMaximumPoolSize(1);
    config.setConnectionTimeout(250);
    HikariDataSource pool = StubDatabase.pool(config);
    pool.getConnection();
    return pool;
  }

  private static String refusal(HikariDataSource pool) {
    try {
      return pool.getConnection().toString();
    } catch (SQLException refused) {
      return refused.toString();
    }
  }
}
