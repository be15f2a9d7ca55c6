package player.resilience;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import player.Main;
import player.Node;
import player.Play;

/** A scenario's circuit breakers. Their figures come from Resilience4j's own events. */
public final class Breakers {
  private final Map<String, CircuitBreaker> breakers = new HashMap<>();

  public Breakers(Play play) {
    play.scenario.get("breakers").entries().forEach((name, settings) -> {
      breakers.put(name, CircuitBreaker.of(name, config(settings)));
      report(breakers.get(name), play);
    });
  }

  public CircuitBreaker of(Node step) {
    return breakers.get(step.get("breaker").text());
  }

  private static CircuitBreakerConfig config(Node settings) {
    var config = CircuitBreakerConfig.custom();
    settings.entries().forEach((key, value) -> {
      switch (key) {
        case "slidingWindowSize" -> config.slidingWindowSize(value.count(0));
        case "minimumNumberOfCalls" -> config.minimumNumberOfCalls(value.count(0));
        case "failureRateThreshold" -> config.failureRateThreshold(value.count(0));
        case "slowCallRateThreshold" -> config.slowCallRateThreshold(value.count(0));
        case "slowCallDurationThreshold" -> config.slowCallDurationThreshold(value.duration());
        case "waitDurationInOpenState" -> config.waitDurationInOpenState(value.duration());
        case "permittedNumberOfCallsInHalfOpenState" ->
            config.permittedNumberOfCallsInHalfOpenState(value.count(0));
        default -> throw Main.abort(new IllegalArgumentException("No such key: " + key));
      }
    });
    return config.build();
  }

  private static void report(CircuitBreaker breaker, Play play) {
    String path = "breakers/" + breaker.getName() + "/";
    AtomicInteger succeeded = play.counter(path + "succeeded");
    AtomicInteger failed = play.counter(path + "failed");
    AtomicInteger notPermitted = play.counter(path + "notPermitted");
    AtomicInteger opened = play.counter(path + "opened");
    breaker.getEventPublisher()
        .onSuccess(event -> succeeded.incrementAndGet())
        .onError(event -> failed.incrementAndGet())
        .onCallNotPermitted(event -> notPermitted.incrementAndGet())
        .onStateTransition(event -> {
          if (event.getStateTransition().getToState() == CircuitBreaker.State.OPEN) {
            opened.incrementAndGet();
          }
        });
    play.report(path + "state",
        () -> breaker.getState().name().toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
