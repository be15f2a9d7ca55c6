package player.sharing;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import player.Node;
import player.Play;
import reactor.core.publisher.Mono;
import reactor.pool.Pool;
import reactor.pool.PoolBuilder;
import reactor.pool.PooledRef;

/** A scenario's connection pools, semaphores and bulkheads. */
public final class Resources {
  /** HikariCP refuses less, which only a rehearsal asks for. */
  private static final long SHORTEST_TIMEOUT_MS = 250;

  private interface Lender {
    void lendFor(Play.Work work) throws Exception;
  }

  private final Node declarations;
  private final Map<String, Lender> lenders = new HashMap<>();
  private final Map<String, AtomicInteger> acquired = new HashMap<>();
  private final Map<String, HikariDataSource> jdbcPools = new HashMap<>();
  private final Map<String, Pool<Object>> reactivePools = new HashMap<>();

  public Resources(Play play) throws InterruptedException {
    declarations = play.scenario.get("resources");
    for (String name : declarations.entries().keySet()) {
      Node settings = declarations.get(name);
      acquired.put(name, play.counter("resources/" + name + "/acquired"));
      lenders.put(name, switch (settings.get("kind").text("connections")) {
        case "connections" -> connections(name, settings);
        case "semaphore" -> semaphore(settings);
        default -> bulkhead(name, settings);
      });
    }
  }

  public void use(Node arguments, Play.Work work) throws Exception {
    String name = arguments.get("resource").text();
    lenders.get(name).lendFor(() -> {
      acquired.get(name).incrementAndGet();
      work.run();
    });
  }

  /** From the pool that R2DBC's is built on. No scenario uses one resource in both ways. */
  public Mono<PooledRef<Object>> acquireReactively(Node arguments) {
    String name = arguments.get("resource").text();
    Duration timeoutOrZero = declarations.get(name).get("timeout").duration();
    return reactivePools.get(name).acquire(timeoutOrZero)
        .doOnNext(connection -> acquired.get(name).incrementAndGet());
  }

  public void close(String name) {
    jdbcPools.get(name).close();
  }

  private Lender connections(String name, Node settings) throws InterruptedException {
    var config = new HikariConfig();
    config.setPoolName(name);
    settings.get("permits").ifPresent(permits -> config.setMaximumPoolSize(permits.count(0)));
    config.setConnectionTimeout(
        settings.has("timeout") ? Math.max(SHORTEST_TIMEOUT_MS, settings.get("timeout").millis(0)) : 0);
    HikariDataSource pool = StubDatabase.pool(config);
    jdbcPools.put(name, pool);
    reactivePools.put(name, PoolBuilder.from(Mono.fromSupplier(Object::new))
        .sizeBetween(0, pool.getMaximumPoolSize())
        .buildPool());
    return work -> {
      try (var connection = pool.getConnection()) {
        work.run();
      }
    };
  }

  private static Lender semaphore(Node settings) {
    var semaphore = new Semaphore(settings.get("permits").count(0), true);
    return work -> {
      if (!settings.has("timeout")) semaphore.acquire();
      else if (!semaphore.tryAcquire(settings.get("timeout").millis(0), MILLISECONDS)) {
        throw new TimeoutException();
      }
      try {
        work.run();
      } finally {
        semaphore.release();
      }
    };
  }

  private static Lender bulkhead(String name, Node settings) {
    var config = BulkheadConfig.custom();
    settings.get("permits").ifPresent(permits -> config.maxConcurrentCalls(permits.count(0)));
    settings.get("timeout").ifPresent(timeout -> config.maxWaitDuration(timeout.duration()));
    Bulkhead bulkhead = Bulkhead.of(name, config.build());
    return work -> bulkhead.executeCallable(() -> {
      work.run();
      return null;
    });
  }
}
