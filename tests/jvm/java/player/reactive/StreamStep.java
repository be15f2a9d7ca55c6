package player.reactive;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import player.Node;
import player.Task;
import reactor.core.Fuseable;
import reactor.core.publisher.BufferOverflowStrategy;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;
import reactor.test.scheduler.VirtualTimeScheduler;

/** Reactor's own operators in virtual time, with the task's thread as the subscriber's. */
public final class StreamStep {
  private final Task task;
  private final Node arguments;
  private final String path;
  private final VirtualTimeScheduler clock = VirtualTimeScheduler.create();

  public StreamStep(Task task, Node arguments, int place) {
    this.task = task;
    this.arguments = arguments;
    path = "streams/" + task.name + "[" + place + "]/";
  }

  public void run() {
    Queue<Runnable> forSubscriber = new ArrayDeque<>();
    var ending = new CompletableFuture<Throwable>();
    AtomicInteger received = counter("received");
    long began = System.nanoTime();
    task.virtualSleep = this::pass;
    upstream()
        .publishOn(Schedulers.fromExecutor(forSubscriber::add), arguments.get("prefetch").count(256))
        .subscribe(item -> {
          received.incrementAndGet();
          handle(item);
        }, ending::complete, () -> ending.complete(null));
    while (!ending.isDone()) {
      if (forSubscriber.isEmpty()) pass(1);
      else forSubscriber.remove().run();
    }
    task.virtualSleep = null;
    task.play.skip(clock.now(MILLISECONDS) - (System.nanoTime() - began) / 1_000_000);
    if (ending.join() != null) throw Task.<RuntimeException>unchecked(ending.join());
  }

  private void pass(long millis) {
    clock.advanceTimeBy(Duration.ofMillis(millis));
  }

  private void handle(long item) {
    task.note("received", item);
    try {
      task.runInside(arguments);
    } catch (Exception thrown) {
      throw Task.<RuntimeException>unchecked(thrown);
    }
  }

  private Flux<Long> upstream() {
    AtomicInteger emitted = counter("emitted");
    // A report counts the tick that found no demand as emitted.
    Flux<Long> flux = withStrategy(source()
        .doOnNext(item -> emitted.incrementAndGet())
        .doOnError(overflow -> emitted.incrementAndGet()));
    if (arguments.has("take")) return watchingDemand(flux).take(arguments.get("take").count(0));
    // Watching a buffer's demand would keep it from fusing with publishOn.
    boolean fuses = flux instanceof Fuseable && arguments.has("onBackpressure");
    return fuses ? flux : watchingDemand(flux);
  }

  private Flux<Long> watchingDemand(Flux<Long> flux) {
    AtomicInteger requested = counter("requested");
    var isCancelled = new AtomicBoolean();
    return flux
        .doOnRequest(more -> requested.addAndGet(isCancelled.get() ? 0 : (int) more))
        .doOnCancel(() -> isCancelled.set(true));
  }

  private Flux<Long> source() {
    int count = arguments.get("count").count(Integer.MAX_VALUE);
    if (!arguments.has("every")) return Flux.range(0, count).map(Integer::longValue);
    return Flux.interval(arguments.get("every").duration(), clock).take(count);
  }

  private Flux<Long> withStrategy(Flux<Long> source) {
    return switch (arguments.get("onBackpressure").text("none")) {
      case "buffer" -> buffered(source);
      case "drop" -> {
        AtomicInteger dropped = counter("dropped");
        yield source.onBackpressureDrop(item -> dropped.incrementAndGet());
      }
      case "latest" -> source.onBackpressureLatest();
      case "error" -> source.onBackpressureError();
      default -> source;
    };
  }

  private Flux<Long> buffered(Flux<Long> source) {
    if (!arguments.has("bufferSize")) return source.onBackpressureBuffer();
    int size = arguments.get("bufferSize").count(0);
    String overflow = arguments.get("bufferOverflow").text("error");
    if (overflow.equals("error")) return source.onBackpressureBuffer(size);
    AtomicInteger dropped = counter("dropped");
    return source.onBackpressureBuffer(size, item -> dropped.incrementAndGet(),
        BufferOverflowStrategy.valueOf(overflow.toUpperCase(Locale.ROOT).replace('-', '_')));
  }

  private AtomicInteger counter(String figure) {
    return task.play.counter(path + figure);
  }
}
