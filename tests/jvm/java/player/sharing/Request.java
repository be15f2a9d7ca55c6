package player.sharing;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a task knows of the request that led to it.
 *
 * @param mark what it stores in shared state
 * @param expected what it has set and not removed, or its submitter had
 */
public record Request(String mark, Set<String> expected) {
  private static final AtomicInteger COUNT = new AtomicInteger();

  public Request() {
    this(Integer.toString(COUNT.incrementAndGet()), new HashSet<>());
  }

  public Request handedOn() {
    return new Request(mark, new HashSet<>(expected));
  }
}
