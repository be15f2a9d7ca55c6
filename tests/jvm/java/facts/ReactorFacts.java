package facts;

import static facts.Checks.expect;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.netty.resources.LoopResources;

/** Reactor's defaults, and what its exceptions say. */
final class ReactorFacts {
  private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

  static void check() {
    expect("Reactor Netty's loops", Math.max(PROCESSORS, 4),
        () -> LoopResources.DEFAULT_IO_WORKER_COUNT);
    expect("boundedElastic's limits", List.of(10 * PROCESSORS, 100_000), () -> List.of(
        Schedulers.DEFAULT_BOUNDED_ELASTIC_SIZE, Schedulers.DEFAULT_BOUNDED_ELASTIC_QUEUESIZE));
    expect("A full queue of boundedElastic", "ReactorRejectedExecutionException: Task capacity of "
        + "bounded elastic scheduler reached while scheduling 1 tasks (2/1)", ReactorFacts::overfill);
    expect("block() on a loop", "IllegalStateException: block()/blockFirst()/blockLast() are "
        + "blocking, which is not supported in thread loop-nio-1", () -> CompletableFuture
            .runAsync(() -> Mono.never().block(), LoopResources.create("loop").onServer(false))
            .join());
    expect("block(timeout)", "TimeoutException: Timeout on blocking read for 1000000 NANOSECONDS",
        () -> Mono.never().block(Duration.ofMillis(1)));
    expect("A tick that finds no demand", "OverflowException: Could not emit tick 1 due to lack of "
        + "requests (interval doesn't support small downstream requests that replenish slower than "
        + "the ticks)", () -> Flux.interval(Duration.ofMillis(1))
            .flatMap(tick -> Mono.never(), 1).blockLast());
    expect("onBackpressureError", "OverflowException: The receiver is overrun by more signals than "
        + "expected (bounded queue...)",
        () -> Flux.range(0, 2).onBackpressureError().flatMap(item -> Mono.never(), 1).blockLast());
    expect("A buffer fuses with publishOn, and the prefetch then holds nothing", List.of(10, 18),
        () -> List.of(itemsHeld(true), itemsHeld(false)));
  }

  private static Object overfill() throws InterruptedException {
    Scheduler elastic = Schedulers.newBoundedElastic(1, 1, "elastic", 60, true);
    var running = new CountDownLatch(1);
    elastic.schedule(() -> {
      running.countDown();
      new CompletableFuture<>().join();
    });
    running.await();
    elastic.schedule(() -> {});
    return elastic.schedule(() -> {});
  }

  /** By a buffer of 10 and a prefetch of 8, while the subscriber's thread is elsewhere. */
  private static int itemsHeld(boolean mayFuse) {
    List<Runnable> forSubscriber = new ArrayList<>();
    List<Integer> received = new ArrayList<>();
    Sinks.Many<Integer> source = Sinks.many().multicast().directBestEffort();
    Flux<Integer> buffered = source.asFlux().onBackpressureBuffer(10);
    (mayFuse ? buffered : buffered.hide())
        .publishOn(Schedulers.fromExecutor(forSubscriber::add), 8)
        .subscribe(received::add, overflow -> {});
    for (int item = 0; item < 100; item++) source.tryEmitNext(item);
    while (!forSubscriber.isEmpty()) forSubscriber.remove(0).run();
    return received.size();
  }
}
